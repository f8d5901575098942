//! Cuts one module into a first module and parts that join it later.
//!
//! A part holds the functions and constants that only its exports reach. It imports the memory, the tables and all
//! else from the first module, so that once it has joined, the two are the program that was compiled: an object made by
//! either can be handed to the other. What two parts need and the first module does not is in both.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, GlobalKind, ImportedFunction,
    Module, ModuleConfig, TableId,
};

use crate::references::{References, Uses};

/// The name of the first module, in its file and in the imports of a part.
const FIRST: &str = "first";

pub struct Part<'a> {
    name: &'a str,
    /// Functions, and classes in lower case.
    exports: Vec<&'a str>,
}

impl<'a> Part<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        text.split_once('=').map(|(name, exports)| Self { name, exports: exports.split(',').collect() })
    }

    fn has(&self, export: &str) -> bool {
        self.exports.iter().any(|name| names(name, export))
    }
}

/// A method is exported as `class_method`, a destructor as `__wbg_class_free`, and until it is bound
/// any export ends in `_hash`.
fn names(name: &str, export: &str) -> bool {
    let export = export.strip_prefix("__wbg_").unwrap_or(export);
    export.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
}

/// The bytes of each part and of the first module, by name.
pub fn split<'a>(whole: &[u8], references: &References, parts: &[Part<'a>]) -> Result<Vec<(&'a str, Vec<u8>)>> {
    let is_first = |export: &str| !parts.iter().any(|part| part.has(export));
    let used_first = references.uses(is_first)?;
    let used_later = references.uses(|export| !is_first(export))?.without(&used_first);
    // Each parse numbers the functions alike, so a number names the same one in every copy.
    let copy = || ModuleConfig::new().generate_producers_section(false).parse(whole);

    let mut first = copy()?;
    for name in parts.iter().flat_map(|part| &part.exports) {
        ensure!(first.exports.iter().any(|export| names(name, &export.name)), "nothing is exported as {name}");
    }
    keep_exports(&mut first, is_first);
    keep_slots(&mut first, |slot| !used_later.slots.contains(&slot))?;
    for (address, bytes) in take_data(&mut first)? {
        let kept = (address..).zip(bytes).map(|(at, byte)| if used_later.constants.contains(&at) { 0 } else { byte });
        add_data(&mut first, address, kept.collect())?;
    }
    let loaded_at_once = reachable(&first);

    let (mut modules, mut wanted) = (Vec::new(), HashSet::new());
    for part in parts {
        let mut module = copy()?;
        cut_out(&mut module, part, &references.uses(|export| part.has(export))?.without(&used_first))?;
        import_the_rest(&mut module, &loaded_at_once);
        wanted.extend(module.imports.iter().map(|import| import.name.clone()));
        modules.push((part.name, module.emit_wasm()));
    }
    for (name, item) in items(&first).into_iter().filter(|(name, _)| wanted.contains(name)) {
        first.exports.add(&name, item);
    }
    walrus::passes::gc::run(&mut first);
    modules.push((FIRST, first.emit_wasm()));
    Ok(modules)
}

/// Leaves a part its own exports, slots and constants.
fn cut_out(module: &mut Module, part: &Part<'_>, own: &Uses) -> Result<()> {
    module.start = None;
    keep_exports(module, |export| part.has(export));
    keep_slots(module, |slot| own.slots.contains(&slot))?;
    for (address, bytes) in take_data(module)? {
        for (address, run) in runs(address, bytes, |at| own.constants.contains(&at)) {
            add_data(module, address, run)?;
        }
    }
    Ok(())
}

fn import_the_rest(module: &mut Module, loaded_at_once: &HashSet<usize>) {
    for import in module.imports.iter().map(walrus::Import::id).collect::<Vec<_>>() {
        module.imports.delete(import);
    }
    for (name, item) in items(module) {
        match item {
            ExportItem::Function(id) => {
                let function = module.funcs.get_mut(id);
                if loaded_at_once.contains(&id.index()) || matches!(function.kind, FunctionKind::Import(_)) {
                    let import = module.imports.add(FIRST, &name, id);
                    function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
                }
            }
            ExportItem::Table(id) => module.tables.get_mut(id).import = Some(module.imports.add(FIRST, &name, id)),
            ExportItem::Memory(id) => module.memories.get_mut(id).import = Some(module.imports.add(FIRST, &name, id)),
            ExportItem::Global(id) => {
                module.globals.get_mut(id).kind = GlobalKind::Import(module.imports.add(FIRST, &name, id));
            }
            ExportItem::Tag(_) => {}
        }
    }
    walrus::passes::gc::run(module);
}

/// All that a part could import, each under a short name that no binding has.
fn items(module: &Module) -> Vec<(String, ExportItem)> {
    let all = (module.memories.iter().map(|memory| memory.id().into()))
        .chain(module.tables.iter().map(|table| table.id().into()))
        .chain(module.globals.iter().map(|global| global.id().into()))
        .chain(module.funcs.iter().map(|function| function.id().into()));
    all.enumerate().map(|(nth, item)| (nth.to_string(), item)).collect()
}

fn keep_exports(module: &mut Module, is_kept: impl Fn(&str) -> bool) {
    let others: Vec<_> =
        module.exports.iter().filter(|export| !is_kept(&export.name)).map(walrus::Export::id).collect();
    for export in others {
        module.exports.delete(export);
    }
}

fn keep_slots(module: &mut Module, is_kept: impl Fn(u32) -> bool) -> Result<()> {
    let mut all: Vec<(TableId, u32, Vec<FunctionId>)> = Vec::new();
    for id in module.elements.iter().map(walrus::Element::id).collect::<Vec<_>>() {
        let element = module.elements.get(id);
        let (ElementKind::Active { table, offset }, ElementItems::Functions(functions)) =
            (&element.kind, &element.items)
        else {
            bail!("an element segment is not a row of slots");
        };
        all.push((*table, constant(offset)?, functions.clone()));
        module.tables.get_mut(*table).elem_segments.remove(&id);
        module.elements.delete(id);
    }
    for (table, start, functions) in all {
        for (slot, run) in runs(start, functions, &is_kept) {
            let id = module.elements.add(ElementKind::Active { table, offset: at(slot) }, ElementItems::Functions(run));
            module.tables.get_mut(table).elem_segments.insert(id);
        }
    }
    Ok(())
}

fn take_data(module: &mut Module) -> Result<Vec<(u32, Vec<u8>)>> {
    let mut all = Vec::new();
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let data = module.data.get(id);
        let DataKind::Active { memory, offset } = &data.kind else { bail!("some data has no address") };
        all.push((constant(offset)?, data.value.clone()));
        module.memories.get_mut(*memory).data_segments.remove(&id);
        module.data.delete(id);
    }
    Ok(all)
}

fn add_data(module: &mut Module, address: u32, bytes: Vec<u8>) -> Result<()> {
    let memory = module.get_memory_id().context("the module has no one memory")?;
    let id = module.data.add(DataKind::Active { memory, offset: at(address) }, bytes);
    module.memories.get_mut(memory).data_segments.insert(id);
    Ok(())
}

/// The unbroken runs of kept items, each with its place. The first item is at `start`.
fn runs<T>(start: u32, items: Vec<T>, is_kept: impl Fn(u32) -> bool) -> Vec<(u32, Vec<T>)> {
    let mut runs: Vec<(u32, Vec<T>)> = Vec::new();
    for (place, item) in (start..).zip(items).filter(|&(place, _)| is_kept(place)) {
        match runs.last_mut() {
            Some((_, run)) if is_kept(place - 1) => run.push(item),
            _ => runs.push((place, vec![item])),
        }
    }
    runs
}

/// The numbers of the functions that a module's exports and slots lead to.
fn reachable(module: &Module) -> HashSet<usize> {
    struct Waiting(Vec<FunctionId>);
    impl Visitor<'_> for Waiting {
        fn visit_function_id(&mut self, id: &FunctionId) {
            self.0.push(*id);
        }
    }
    let (mut waiting, mut seen) = (Waiting(Vec::from_iter(module.start)), HashSet::new());
    for export in module.exports.iter() {
        if let ExportItem::Function(id) = export.item {
            waiting.0.push(id);
        }
    }
    for element in module.elements.iter() {
        if let ElementItems::Functions(functions) = &element.items {
            waiting.0.extend(functions);
        }
    }
    while let Some(id) = waiting.0.pop() {
        if let (true, FunctionKind::Local(function)) = (seen.insert(id.index()), &module.funcs.get(id).kind) {
            dfs_in_order(&mut waiting, function, function.entry_block());
        }
    }
    seen
}

fn at(place: u32) -> ConstExpr {
    ConstExpr::Value(Value::I32(place.cast_signed()))
}

fn constant(offset: &ConstExpr) -> Result<u32> {
    let ConstExpr::Value(Value::I32(place)) = offset else { bail!("an offset is not a constant") };
    Ok(place.cast_unsigned())
}
