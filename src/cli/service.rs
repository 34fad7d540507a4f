//! `bestiary service`: what has the system start a piece with the machine, and again whenever it stops.

use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::Parser;

use super::flags::{CommandLine, Manager};
use crate::piece::Vocabulary;
use crate::process::log;
use crate::show::{Folder, PieceLoader, files};

struct Service {
    name: String,
    /// The program, and then its arguments.
    words: Vec<String>,
    directory: String,
    user: String,
}

pub fn service(manager: Option<Manager>, piece: &Path, flags: &[String], vocabulary: &Vocabulary) -> Result<()> {
    let folder = PieceLoader::open(Folder::find(piece)?, vocabulary)?.folder;
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let piece = text(&if folder.path().is_some() { files::absolute(piece) } else { piece.into() });
    let mut words = vec![text(&std::env::current_exe()?), "run".into(), piece];
    words.extend_from_slice(flags);
    let has = |flag: &str| flags.iter().any(|given| given.split('=').next() == Some(flag));
    if !has("--resume") && !has("--no-state") && (folder.path().is_some() || has("--state")) {
        words.push("--resume".into());
    }
    // A mistake in the flags ends it here, and not at the first start.
    CommandLine::parse_from(&words);

    let named = |name| std::env::var(name).ok().filter(|user| !user.is_empty());
    let user = ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(named);
    let user = user.context("cannot tell whom the service should run as; set USER")?;
    let service = Service { name: folder.name, words, directory: text(&std::env::current_dir()?), user };
    if service.texts().any(|text| text.contains(char::is_control)) {
        bail!("a service cannot hold a path or a flag that breaks its line; rename it");
    }
    log::print(&match manager.unwrap_or(Manager::OWN) {
        Manager::Systemd => service.systemd_unit()?,
        Manager::Launchd => service.launch_agent(),
        Manager::TaskScheduler => service.scheduled_task()?,
    });
    Ok(())
}

/// In plain ASCII, so that it reads the same in whichever encoding a shell saves it.
fn xml(text: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii() && !"<>&".contains(letter);
    text.chars().map(|letter| if is_plain(letter) { letter.into() } else { format!("&#{};", letter as u32) }).collect()
}

/// As one argument of a Windows command line, where backslashes escape only before a quote.
fn windows_argument(word: &str) -> String {
    let doubled = |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
    format!("\"{}\"", Vec::from_iter(word.split('"').map(doubled)).join("\\\""))
}

impl Service {
    fn texts(&self) -> impl Iterator<Item = &String> {
        self.words.iter().chain([&self.name, &self.directory, &self.user])
    }

    fn systemd_unit(&self) -> Result<String> {
        if self.directory.ends_with('\\') {
            bail!("a unit cannot hold a folder whose name ends in a backslash; rename it");
        }
        // `%` and `$` would otherwise be expanded.
        let quoted = |word: &String| {
            format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"").replace('%', "%%").replace('$', "$$"))
        };
        let command = Vec::from_iter(self.words.iter().map(quoted)).join(" ");
        let [name, directory, user] =
            [&self.name.replace('\\', " "), &self.directory, &self.user].map(|text| text.replace('%', "%%"));
        Ok(format!(
            "[Unit]
Description=bestiary: {name}
After=network.target
StartLimitIntervalSec=0

[Service]
Type=notify
User={user}
WorkingDirectory={directory}
EnvironmentFile=-/etc/bestiary.env
ExecStart={command}
WatchdogSec=10
Restart=always
RestartSec=2

[Install]
WantedBy=multi-user.target
"
        ))
    }

    /// Without `ProcessType`, launchd throttles a job's processor time and its timers.
    fn launch_agent(&self) -> String {
        let label = self.name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        let arguments: String = self.words.iter().map(|word| format!("    <string>{}</string>\n", xml(word))).collect();
        let directory = xml(&self.directory);
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>bestiary.{label}</string>
  <key>ProgramArguments</key>
  <array>
{arguments}  </array>
  <key>WorkingDirectory</key><string>{directory}</string>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><true/>
  <key>ThrottleInterval</key><integer>2</integer>
  <key>ProcessType</key><string>Interactive</string>
</dict>
</plist>
"#
        )
    }

    /// Left to its defaults, a task runs below normal priority, stops on batteries and is ended after 72 hours. Nor is
    /// it started again when its program ends, so a trigger tries each minute, and is ignored while it runs.
    fn scheduled_task(&self) -> Result<String> {
        if self.texts().any(|text| text.matches('%').count() > 1) {
            bail!("a task would read what stands between two % signs as a variable; rename it");
        }
        let arguments = Vec::from_iter(self.words[1..].iter().map(|word| windows_argument(word))).join(" ");
        let [name, user, program, arguments, directory] =
            [&self.name, &self.user, &windows_argument(&self.words[0]), &arguments, &self.directory]
                .map(|text| xml(text));
        Ok(format!(
            r#"<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>bestiary: {name}</Description></RegistrationInfo>
  <Triggers>
    <LogonTrigger><UserId>{user}</UserId></LogonTrigger>
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition><Interval>PT1M</Interval></Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author"><UserId>{user}</UserId><LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>4</Priority>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>{program}</Command>
      <Arguments>{arguments}</Arguments>
      <WorkingDirectory>{directory}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>
"#
        ))
    }
}
