//! A browser's stack holds a few thousand calls, and a judge's millions. So a compiled program is changed to ask the
//! page for a fresh stack now and then.
//!
//! A function that may recurse moves to a new index, and a guard that counts the depth takes its place. When the count
//! runs out, the guard puts its arguments in globals and calls the import `onFreshStack`. The page then calls the export
//! `deepN`, which takes them from there.

use wasm_encoder::{
    BlockType, ConstExpr, Encode, ExportKind, Function, GlobalType, Module, RawSection, SectionId, ValType,
};
use wasmparser::{BinaryReader, FuncType, FunctionBody, Operator, Parser, Payload, TypeRef};

/// The page's runner has the same number.
const CALLS_A_STACK: i32 = 400;

#[derive(Default)]
struct Program<'a> {
    sections: Vec<(u8, &'a [u8])>,
    types: Vec<FuncType>,
    imports: u32,
    fresh_stack: Option<u32>,
    globals: u32,
    /// Of each function that it defines.
    type_indices: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
}

/// Entries for the end of a section.
#[derive(Default)]
struct Entries {
    count: u32,
    bytes: Vec<u8>,
}

impl Entries {
    /// The bytes to write one more to.
    fn add(&mut self) -> &mut Vec<u8> {
        self.count += 1;
        &mut self.bytes
    }

    fn after(&self, section: &[u8]) -> Option<Vec<u8>> {
        let mut reader = BinaryReader::new(section, 0);
        let mut joined = Vec::new();
        (reader.read_var_u32().ok()? + self.count).encode(&mut joined);
        Some([&joined, &section[reader.current_position()..], &self.bytes].concat())
    }

    /// Gives its index among these.
    fn add_global(&mut self, of: wasmparser::ValType) -> Option<u32> {
        let (val_type, zero) = match of {
            wasmparser::ValType::I32 => (ValType::I32, ConstExpr::i32_const(0)),
            wasmparser::ValType::I64 => (ValType::I64, ConstExpr::i64_const(0)),
            wasmparser::ValType::F32 => (ValType::F32, ConstExpr::f32_const(0.0.into())),
            wasmparser::ValType::F64 => (ValType::F64, ConstExpr::f64_const(0.0.into())),
            _ => return None,
        };
        let bytes = self.add();
        GlobalType { val_type, mutable: true, shared: false }.encode(bytes);
        zero.encode(bytes);
        Some(self.count - 1)
    }
}

fn read(bytes: &[u8]) -> wasmparser::Result<Program<'_>> {
    let mut program = Program::default();
    for payload in Parser::new(0).parse_all(bytes) {
        let payload = payload?;
        program.sections.extend(payload.as_section().map(|(id, range)| (id, &bytes[range])));
        match payload {
            Payload::TypeSection(types) => {
                program.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    program.fresh_stack =
                        program.fresh_stack.or((import.name == "onFreshStack").then_some(program.imports));
                    program.imports += u32::from(matches!(import.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(indices) => {
                program.type_indices = indices.into_iter().collect::<Result<_, _>>()?;
            }
            Payload::GlobalSection(globals) => program.globals = globals.count(),
            Payload::CodeSectionEntry(body) => program.bodies.push(body),
            _ => {}
        }
    }
    Ok(program)
}

/// Every cycle of calls has one that is indirect, or that goes to no later function.
fn may_close_cycle(body: &FunctionBody<'_>, index: u32, imports: u32) -> bool {
    let goes_back = |operator| match operator {
        Operator::Call { function_index } => (imports..=index).contains(&function_index),
        _ => matches!(operator, Operator::CallIndirect { .. }),
    };
    body.get_operators_reader().is_ok_and(|operators| operators.into_iter().map_while(Result::ok).any(goes_back))
}

/// A function that has moved, and the globals that carry its values from stack to stack.
struct Moved {
    index: u32,
    parameters: Vec<u32>,
    results: Vec<u32>,
}

impl Moved {
    /// `depth` is the global that counts the guarded calls on this stack.
    fn guard(&self, depth: u32, fresh_stack: u32) -> Function {
        let mut function = Function::new([]);
        let mut code = function.instructions();
        code.global_get(depth).i32_const(CALLS_A_STACK).i32_eq().if_(BlockType::Empty);
        for (local, &global) in (0..).zip(&self.parameters) {
            code.local_get(local).global_set(global);
        }
        code.i32_const(0).global_set(depth).i32_const(self.index.cast_signed()).call(fresh_stack);
        code.i32_const(CALLS_A_STACK).global_set(depth);
        for &global in &self.results {
            code.global_get(global);
        }
        code.return_().end();
        code.global_get(depth).i32_const(1).i32_add().global_set(depth);
        for (local, _) in (0..).zip(&self.parameters) {
            code.local_get(local);
        }
        code.call(self.index).global_get(depth).i32_const(1).i32_sub().global_set(depth).end();
        function
    }

    fn entry(&self) -> Function {
        let mut function = Function::new([]);
        let mut code = function.instructions();
        for &global in &self.parameters {
            code.global_get(global);
        }
        code.call(self.index);
        for &global in self.results.iter().rev() {
            code.global_set(global);
        }
        code.end();
        function
    }
}

/// `None` unless it is a program that the page has compiled.
pub fn deepened(bytes: &[u8]) -> Option<Vec<u8>> {
    let program = read(bytes).ok()?;
    let is_plain = |it: &FuncType| it.params().is_empty() && it.results().is_empty();
    let entry_type = u32::try_from(program.types.iter().position(is_plain)?).ok()?;
    let first_new = program.imports + u32::try_from(program.bodies.len()).ok()?;
    let [mut functions, mut globals, mut exports, mut bodies, mut new_bodies] =
        std::array::from_fn(|_| Entries::default());
    let depth = program.globals + globals.add_global(wasmparser::ValType::I32)?;
    for ((index, body), &type_index) in (program.imports..).zip(&program.bodies).zip(&program.type_indices) {
        if !may_close_cycle(body, index, program.imports) {
            body.as_bytes().encode(bodies.add());
            continue;
        }
        let signature = program.types.get(type_index as usize)?;
        let mut carriers = |types: &[wasmparser::ValType]| {
            types.iter().map(|&it| Some(program.globals + globals.add_global(it)?)).collect::<Option<Vec<_>>>()
        };
        let moved = Moved {
            index: first_new + functions.count,
            parameters: carriers(signature.params())?,
            results: carriers(signature.results())?,
        };
        moved.guard(depth, program.fresh_stack?).encode(bodies.add());
        type_index.encode(functions.add());
        body.as_bytes().encode(new_bodies.add());
        entry_type.encode(functions.add());
        moved.entry().encode(new_bodies.add());
        let export = exports.add();
        format!("deep{}", moved.index).as_str().encode(export);
        ExportKind::Func.encode(export);
        (moved.index + 1).encode(export);
    }
    let mut module = Module::new();
    for (id, section) in program.sections {
        let data = match id {
            _ if id == u8::from(SectionId::Function) => functions.after(section)?,
            _ if id == u8::from(SectionId::Global) => globals.after(section)?,
            _ if id == u8::from(SectionId::Export) => exports.after(section)?,
            _ if id == u8::from(SectionId::Code) => new_bodies.after(&bodies.after(&[0])?)?,
            _ => section.to_vec(),
        };
        module.section(&RawSection { id, data: &data });
    }
    Some(module.finish())
}
