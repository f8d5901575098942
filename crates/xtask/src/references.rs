//! What each export can come to use, from the relocations that the linker leaves under `--emit-relocs`.
//!
//! The code alone does not say: a vtable's address looks like any other number.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload,
    RelocationEntry, RelocationType, SymbolInfo, TypeRef,
};

/// What some exports use, in terms that the bindings and the optimiser leave unchanged.
#[derive(Default)]
pub struct Uses {
    /// Places in the table of functions that are called through pointers.
    pub slots: BTreeSet<u32>,
    /// Addresses of constant bytes.
    pub constants: BTreeSet<u32>,
}

impl Uses {
    pub fn without(&self, other: &Self) -> Self {
        Self { slots: &self.slots - &other.slots, constants: &self.constants - &other.constants }
    }
}

struct Segment {
    address: u32,
    /// Where its bytes begin in the data section.
    offset: u32,
    is_constant: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Symbol {
    Function(u32),
    Data { segment: u32, offset: u32, size: u32 },
    Other,
}

#[derive(Default)]
pub struct References {
    exports: Vec<(String, u32)>,
    symbols: Vec<Symbol>,
    /// By function: where its body lies in the code section, and its place in the table.
    bodies: HashMap<u32, Range<u32>>,
    slots: HashMap<u32, u32>,
    segments: Vec<Segment>,
    /// By offset in their section.
    in_code: BTreeMap<u32, RelocationEntry>,
    in_data: BTreeMap<u32, RelocationEntry>,
}

impl References {
    pub fn read(compiled: &[u8]) -> Result<Self> {
        let (mut found, mut functions, mut code_start) = (Self::default(), 0, 0);
        for payload in Parser::new(0).parse_all(compiled) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        functions += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            found.exports.push((export.name.to_owned(), export.index));
                        }
                    }
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let element = element?;
                        if let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(items)) =
                            (element.kind, element.items)
                        {
                            for (slot, function) in (constant(&offset_expr)?..).zip(items) {
                                found.slots.insert(function?, slot);
                            }
                        }
                    }
                }
                Payload::CodeSectionStart { range, .. } => code_start = range.start,
                Payload::CodeSectionEntry(body) => {
                    let Range { start, end } = body.range();
                    found.bodies.insert(functions, (start - code_start).try_into()?..(end - code_start).try_into()?);
                    functions += 1;
                }
                Payload::DataSection(section) => {
                    let start = section.range().start;
                    for data in section {
                        let data = data?;
                        let DataKind::Active { offset_expr, .. } = data.kind else { bail!("some data has no address") };
                        let offset = (data.range.end - data.data.len() - start).try_into()?;
                        found.segments.push(Segment { address: constant(&offset_expr)?, offset, is_constant: false });
                    }
                }
                Payload::CustomSection(section) => found.read_custom(section.name(), section.as_known())?,
                _ => {}
            }
        }
        ensure!(!found.in_code.is_empty(), "the module was linked without --emit-relocs");
        Ok(found)
    }

    fn read_custom(&mut self, name: &str, section: KnownCustom<'_>) -> Result<()> {
        match (name, section) {
            ("reloc.CODE" | "reloc.DATA", KnownCustom::Reloc(section)) => {
                let entries = if name == "reloc.CODE" { &mut self.in_code } else { &mut self.in_data };
                for entry in section.entries() {
                    let entry = entry?;
                    entries.insert(entry.offset, entry);
                }
            }
            (_, KnownCustom::Linking(section)) => {
                for subsection in section {
                    match subsection? {
                        Linking::SymbolTable(symbols) => {
                            self.symbols = symbols.into_iter().map(|info| Ok(symbol(info?))).collect::<Result<_>>()?;
                        }
                        Linking::SegmentInfo(infos) => {
                            for (segment, info) in self.segments.iter_mut().zip(infos) {
                                segment.is_constant = info?.name == ".rodata";
                            }
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// All that the chosen exports reach, by calls or through pointers.
    pub fn uses(&self, is_chosen: impl Fn(&str) -> bool) -> Result<Uses> {
        let chosen = self.exports.iter().filter(|(name, _)| is_chosen(name));
        let mut waiting: Vec<_> = chosen.map(|&(_, function)| Symbol::Function(function)).collect();
        let (mut seen, mut uses) = (HashSet::new(), Uses::default());
        while let Some(symbol) = waiting.pop() {
            let entries = match symbol {
                _ if !seen.insert(symbol) => continue,
                Symbol::Function(index) => self.in_code.range(self.bodies.get(&index).cloned().unwrap_or_default()),
                Symbol::Data { segment, offset, size } => {
                    // Data that starts as zeros has no segment.
                    let Some(segment) = self.segments.get(segment as usize) else { continue };
                    if segment.is_constant {
                        uses.constants.extend(segment.address + offset..segment.address + offset + size);
                    }
                    self.in_data.range(segment.offset + offset..segment.offset + offset + size)
                }
                Symbol::Other => continue,
            };
            for (_, entry) in entries.filter(|(_, entry)| entry.ty != RelocationType::TypeIndexLeb) {
                let target = *self.symbols.get(entry.index as usize).context("a relocation names no symbol")?;
                if let (Symbol::Function(index), false) = (target, entry.ty == RelocationType::FunctionIndexLeb) {
                    uses.slots.extend(self.slots.get(&index));
                }
                waiting.push(target);
            }
        }
        Ok(uses)
    }
}

fn symbol(info: SymbolInfo<'_>) -> Symbol {
    match info {
        SymbolInfo::Func { index, .. } => Symbol::Function(index),
        SymbolInfo::Data { symbol: Some(data), .. } => {
            Symbol::Data { segment: data.index, offset: data.offset, size: data.size }
        }
        _ => Symbol::Other,
    }
}

fn constant(expression: &ConstExpr<'_>) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value.cast_unsigned()),
        other => bail!("an offset is {other:?}, and not a constant"),
    }
}
