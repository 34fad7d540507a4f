//! These folders are built into the binary, and Cargo would not otherwise notice a new file in one.

fn main() {
    for folder in ["docs", "prelude", "scripts", "src/web/pages"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
