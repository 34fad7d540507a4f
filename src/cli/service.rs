//! `bestiary service`: a systemd unit that starts a piece with the machine, and again whenever it stops or hangs.

use std::path::Path;

use clap::Parser;

use super::flags::CommandLine;
use crate::live::{self, Editing, Error, Folder};
use crate::species::Vocabulary;

/// As one word of `ExecStart`, in which `%` and `$` would otherwise be expanded.
fn quoted(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"").replace('%', "%%").replace('$', "$$"))
}

pub fn service(piece: &Path, flags: &[String], vocabulary: &Vocabulary) -> Result<(), Error> {
    let folder = Editing::open(Folder::find(piece)?, vocabulary)?.folder;
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let piece = text(&piece.canonicalize().unwrap_or_else(|_| piece.into()));
    let mut words = vec![text(&std::env::current_exe()?), "run".into(), piece];
    words.extend_from_slice(flags);
    let has = |flag: &str| flags.iter().any(|given| given.split('=').next() == Some(flag));
    if !has("--resume") && !has("--no-state") && (folder.path().is_some() || has("--state")) {
        words.push("--resume".into());
    }
    // A mistake in the flags ends it here, and not at the first start.
    CommandLine::parse_from(&words);

    let user =
        ["USER", "LOGNAME"].into_iter().find_map(|name| std::env::var(name).ok().filter(|user| !user.is_empty()));
    let user = user.ok_or_else(|| Error::new("cannot tell whom the service should run as; set USER"))?;
    let directory = text(&std::env::current_dir()?);
    if words.iter().chain([&directory, &user]).any(|word| word.contains(char::is_control)) || directory.ends_with('\\')
    {
        return Err(Error::new("a unit cannot hold a path or a flag that breaks its line; rename it"));
    }
    let command = words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
    let [name, directory, user] = [folder.name.replace('\\', " "), directory, user].map(|text| text.replace('%', "%%"));
    live::print(&format!(
        "[Unit]\n\
         Description=bestiary: {name}\n\
         After=network.target\n\
         StartLimitIntervalSec=0\n\n\
         [Service]\n\
         Type=notify\n\
         User={user}\n\
         WorkingDirectory={directory}\n\
         EnvironmentFile=-/etc/bestiary.env\n\
         ExecStart={command}\n\
         WatchdogSec=10\n\
         Restart=always\n\
         RestartSec=2\n\n\
         [Install]\n\
         WantedBy=multi-user.target\n"
    ));
    Ok(())
}
