//! What places, entries and calls are called, in the program's own names and numbering.

use super::{Interpretation, Layer, Table};
use crate::record::{Access, Act, Value};

impl Interpretation {
    pub fn table_of(&self, access: &Access) -> Option<usize> {
        self.tables.iter().position(|table| Some(table.usage.holder) == access.holder)
    }

    pub fn place_name(&self, node: u32) -> String {
        let place = self.scene.ground.place(node);
        let name = self.history.memory.labels(&place, ", ");
        if place[1] == Value::UNSET { name } else { format!("({name})") }
    }

    /// What an access is of, such as `dist[1][2]`, `graph[3]`, `queue` or `dfs(1, 2)`.
    pub fn entry_name(&self, access: &Access) -> String {
        let history = &self.history;
        let path = history.values(&access.path);
        match (access.act, access.holder) {
            (Act::Return, _) => {
                let call = path.first().and_then(|call| history.accesses.get(call.index()?));
                call.map(|call| self.entry_name(call)).unwrap_or_default()
            }
            (Act::Call, Some(holder)) => format!("{}({})", history.name(holder), self.arguments(access)),
            (_, Some(holder)) => self.subscripted(&history.name(holder), path),
            (_, None) => history.site(access.site).text.clone(),
        }
    }

    pub fn subscripted(&self, name: &str, path: &[Value]) -> String {
        let memory = &self.history.memory;
        let key = |&key: &Value| match memory.tuple(key) {
            Some(parts) if parts.len() > 1 => {
                parts.iter().map(|&part| memory.text(part)).collect::<Vec<_>>().join(", ")
            }
            _ => memory.text(key),
        };
        path.iter().fold(name.to_owned(), |text, each| format!("{text}[{}]", key(each)))
    }

    /// An object goes by its parameter's name, and a method's own is left out.
    fn arguments(&self, call: &Access) -> String {
        let history = &self.history;
        let memory = &history.memory;
        let values = memory.tuple(call.item).unwrap_or_default();
        let argument = |(&value, &variable): (&Value, &i32)| {
            let name = &history.record.variables.get(usize::try_from(variable).ok()?)?.name;
            let is_named = memory.object(value).is_some() && !memory.is_point(value);
            (name != "self").then(|| if is_named { name.clone() } else { memory.text(value) })
        };
        values.iter().zip(&history.site(call.site).variables).filter_map(argument).collect::<Vec<_>>().join(", ")
    }

    /// Such as `seen[·][·][1]`, and `k = 1` if the program has one variable for that key. What it means is not guessed.
    pub fn layer_name(&self, table: &Table, layer: Layer) -> String {
        let history = &self.history;
        let Some(way) = table.keys.filter(|_| layer[0] != Value::UNSET) else { return String::new() };
        let sites = table.usage.all(history).take(200).map(|access| history.site(access.site));
        let site = sites
            .filter(|site| site.variables.len() == table.arity)
            .find(|site| site.variables.iter().enumerate().all(|(nth, &variable)| way.takes(nth) || variable >= 0));
        let mut rest = layer.iter().map(|&key| history.memory.text(key));
        let mut keys = Vec::new();
        let mut variables = Vec::new();
        for nth in 0..table.arity {
            let key = if way.takes(nth) { None } else { rest.next() };
            let variable =
                site.and_then(|site| history.record.variables.get(usize::try_from(site.variables[nth]).ok()?));
            variables.extend(key.as_ref().zip(variable).map(|(key, variable)| format!("{} = {key}", variable.name)));
            keys.push(key.unwrap_or_else(|| "·".into()));
        }
        let is_nested = table.usage.all(history).any(|access| access.path.len() > 1);
        let entry = format!("{}[{}]", history.name(table.usage.holder), keys.join(if is_nested { "][" } else { ", " }));
        if variables.is_empty() { entry } else { format!("{entry}  {}", variables.join(", ")) }
    }
}
