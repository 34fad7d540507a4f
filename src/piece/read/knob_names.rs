//! Names each number by what its word is about, as in `piece/populate/koi/count`. Its place among the uses of the word,
//! as in `piece/populate.2/count`, changes with the next line that is written above it, so that is only its alias.

use std::collections::HashMap;

#[derive(Default)]
pub struct KnobNames {
    /// By the path that counts the uses, for those that differ.
    renamed: HashMap<String, String>,
    uses: HashMap<String, usize>,
}

impl KnobNames {
    /// The use of `word` that has this path is about `subject`.
    pub fn note(&mut self, path: &str, parent: &str, word: &str, subject: &str) {
        let name = format!("{}/{word}/{}", self.name(parent), subject.trim_start_matches('/').replace('/', "_"));
        let count = *self.uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        self.renamed.insert(path.into(), if count == 1 { name } else { format!("{name}.{count}") });
    }

    pub fn name(&self, path: &str) -> String {
        let mut ends = [path.len()].into_iter().chain(path.rmatch_indices('/').map(|slash| slash.0));
        let renamed = ends.find_map(|end| Some(format!("{}{}", self.renamed.get(&path[..end])?, &path[end..])));
        renamed.unwrap_or_else(|| path.into())
    }
}
