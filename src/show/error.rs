//! Why a piece or an input cannot be used.

use std::fmt;

use crate::base::Diagnostic;

/// One or more problems, which display as the command line shows them: file, line, cause and fix.
#[derive(Clone)]
pub struct Error(pub(crate) Vec<Diagnostic>);

impl Error {
    pub(crate) fn new(title: impl Into<String>) -> Self {
        Diagnostic::error(title).into()
    }

    #[cfg(not(all(feature = "web", feature = "mqtt", feature = "pictures")))]
    pub(crate) fn without_feature(feature: &str, wanted: &str) -> Self {
        let lacking = Diagnostic::error(format!("that needs {wanted}, which this build of bestiary leaves out"));
        lacking.note(format!("build it with the Cargo feature `{feature}`")).into()
    }
}

impl From<Diagnostic> for Error {
    fn from(problem: Diagnostic) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

/// The same as `Display`, so that `?` in `main` shows something readable.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(error.to_string())
    }
}
