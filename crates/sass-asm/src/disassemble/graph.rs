//! Control-flow graphs, in Graphviz's DOT.

use cubin_write::Module;
use sass_encode::{Instruction, Syntax, decode};
use sass_sched::Program;

use super::labels::Labels;
use super::text::{Name, Text, line};

/// Text as it stands between DOT's quotes. A label reads `&` as the start of an entity.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

impl Text {
    pub fn graph(&mut self, module: &Module, labels: &Labels) {
        line!(self, "digraph code {{\nnode [shape=box, fontname=monospace];");
        for (ordinal, (function, own)) in module.functions.iter().zip(&labels.functions).enumerate() {
            let (arch, length) = (own.arch, super::printed_length(own, function).0);
            let program = Program::new(arch, &own.words[..length], &own.outline(function));
            line!(
                self,
                "subgraph cluster_{ordinal} {{\nlabel=\"{}\";",
                escaped(&Name(&function.name).to_string())
            );
            for block in program.blocks() {
                let (mut text, mut instruction) = (String::new(), Instruction::default());
                for index in block.clone() {
                    let mut own_text = format!("{:04x}  ", arch.address(index));
                    match decode(arch, arch.address(index), own.words[index], &mut instruction) {
                        true => instruction.push(arch, Syntax::Native, &mut own_text),
                        false => own_text += &format!(".inst {:#034x}", own.words[index]),
                    }
                    text += &(escaped(&own_text) + "\\l");
                }
                let node = |index| format!("f{ordinal}_{:04x}", arch.address(index));
                line!(self, "{} [label=\"{text}\"];", node(block.start));
                program
                    .successors(block.end - 1)
                    .for_each(|next| line!(self, "{} -> {};", node(block.start), node(next)));
            }
            self.instructions += own.words.len();
            line!(self, "}}");
        }
        line!(self, "}}");
    }
}
