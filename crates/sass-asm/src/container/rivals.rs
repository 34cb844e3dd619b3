//! The other images of a file that hold a patched kernel, and which of them would run in its place.

use sass_encode::Arch;

use super::images::{Container, Image, ImageKind};
use super::transplant::Remarks;
use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode;

impl Container<'_> {
    /// The other images with `kernel`, each with the GPUs that may run it. Remarks on each, and refuses those that would undo or hide `patched`.
    pub(super) fn rivals(
        &self,
        patched: &Image,
        kernel: &str,
        remarks: &mut Remarks,
    ) -> Vec<(Image, Vec<Arch>)> {
        let mut rivals = Vec::new();
        let own_gpu = Arch::all().find(|gpu| Some(gpu.number()) == patched.arch.map(Arch::number));
        for other in self.images().iter().filter(|other| other.index != patched.index) {
            let is_sibling = other.fat_binary == patched.fat_binary;
            if is_sibling && other.is_for_link_time() {
                let cause =
                    format!("{other} is LTO IR, from which a link with `-dlto` builds the old kernel anew");
                remarks.refuse(
                    DiagnosticCode::HiddenPatch,
                    cause,
                    "patch the linked program, or compile this file without `lto_`",
                );
            }
            // An image that cannot be read may hold the kernel too.
            if other.kind == ImageKind::Other || !self.holds(other, kernel).unwrap_or(true) {
                continue;
            }
            let gpus: Vec<Arch> = Arch::all().filter(|&gpu| self.would_run(other, gpu)).collect();
            let takes_own_gpu = own_gpu.is_some_and(|gpu| gpus.contains(&gpu));
            // A program keeps its cubins as they were before the device link too.
            if takes_own_gpu
                && (is_sibling || (patched.is_unlinked() && self.member_of(patched) == self.member_of(other)))
            {
                let cause =
                    format!("{other} holds the old kernel, and may run in place of the patched {patched}");
                remarks.refuse(
                    DiagnosticCode::HiddenPatch,
                    cause,
                    &format!("patch that one, with `--image {}`", other.index),
                );
            } else {
                let runners = match &gpus[..] {
                    [] => "which the driver chooses for no supported GPU".into(),
                    _ => format!(
                        "which would run on {}",
                        gpus.iter().map(Arch::to_string).collect::<Vec<_>>().join(", ")
                    ),
                };
                remarks.warnings.push(
                    Problem::new(None, format!("the old kernel is still in {other}, {runners}"))
                        .code(DiagnosticCode::OtherCopy),
                );
            }
            rivals.push((other.clone(), gpus));
        }
        rivals
    }
}
