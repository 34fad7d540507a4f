//! Each folder of `src/` may use only those above it, in the order in which `lib.rs` lists them.

use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(|path| path.extension() == Some("rs".as_ref()))
        .collect()
}

#[test]
fn no_arrow_points_down() {
    let folders: Vec<&str> =
        include_str!("../src/lib.rs").lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let place = |name: &str| folders.iter().position(|&folder| folder == name).unwrap();
    for (index, folder) in folders.iter().enumerate() {
        let mut barred: Vec<String> = folders[index + 1..].iter().map(|below| format!("crate::{below}")).collect();
        barred.push("crate::{".into());
        barred.extend((*folder != "lua").then(|| "mlua".into()));
        barred.extend(
            ["std::fs", "std::net", "Instant", "SystemTime"]
                .map(String::from)
                .into_iter()
                .filter(|_| index < place("live")),
        );
        for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)) {
            let text = std::fs::read_to_string(&path).unwrap();
            let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            assert_eq!(barred.iter().find(|name| code.contains(*name)), None, "in {}", path.display());
        }
    }
}
