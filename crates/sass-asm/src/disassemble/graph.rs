//! Control-flow graphs, in Graphviz's DOT.

use cubin_write::Module;
use sass_encode::{Instruction, Syntax, decode};
use sass_ir::Cfg;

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
            let (arch, length) = (own.body.arch(), super::code::printed_length(own, function).0);
            let mut body = own.body.clone();
            body.truncate(length);
            let cfg = Cfg::new(&body);
            line!(
                self,
                "subgraph cluster_{ordinal} {{\nlabel=\"{}\";",
                escaped(&Name(&function.name).to_string())
            );
            for block in cfg.blocks() {
                let (mut text, mut instruction) = (String::new(), Instruction::default());
                for index in block.clone() {
                    let mut own_text = format!("{:04x}  ", arch.address(index));
                    match decode(arch, arch.address(index), body[index].word, &mut instruction) {
                        true => instruction.push(arch, Syntax::Native, &mut own_text),
                        false => own_text += &format!(".inst {:#034x}", body[index].word),
                    }
                    text += &(escaped(&own_text) + "\\l");
                }
                let node = |index| format!("f{ordinal}_{:04x}", arch.address(index));
                line!(self, "{} [label=\"{text}\"];", node(block.start));
                cfg.successors(block.end - 1)
                    .for_each(|next| line!(self, "{} -> {};", node(block.start), node(next)));
            }
            self.instructions += own.body.len();
            line!(self, "}}");
        }
        line!(self, "}}");
    }
}
