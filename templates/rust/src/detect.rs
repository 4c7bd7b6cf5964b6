use crate::launches::{LAUNCHES, RUNNERS, RUNNER_FLAGS};
use crate::table::Agent;
use std::ffi::OsStr;

pub(crate) struct Launch {
    pub agent: Agent,
    pub commands: &'static [&'static str],
    pub packages: &'static [&'static str],
    pub folders: &'static [&'static str],
}

/// A path with `/` alone, and without the suffix and the capitals that Windows ignores.
fn plain_path(word: &str) -> String {
    let lower = word.to_ascii_lowercase().replace('\\', "/");
    match lower.strip_suffix(".exe").or(lower.strip_suffix(".cmd")) {
        Some(stem) => stem.to_owned(),
        None if word.contains('\\') => lower,
        None => word.to_owned(),
    }
}

fn base_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, base)| base)
}

/// A `:` would make it an alias, which runs another package.
fn without_version(path: &str) -> &str {
    match path.rsplit_once('@') {
        Some((name, version)) if !base_name(name).is_empty() && !version.contains(['/', ':']) => name,
        _ => path,
    }
}

fn is_option_or_assignment(word: &str) -> bool {
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
    word.starts_with('-') || word.split_once('=').is_some_and(|(name, _)| is_name(name))
}

/// An entry point lies in its install folder or one below. Deeper lie the tools that a harness bundles.
fn is_installed_in(path: &str, folder: &str) -> bool {
    let rooted = format!("/{path}");
    let Some((_, rest)) = rooted.rsplit_once(&format!("/{folder}/")) else { return false };
    match rest.split('/').collect::<Vec<_>>()[..] {
        [file] => !file.is_empty(),
        [inner, file] => !file.is_empty() && !["", "..", "node_modules"].contains(&inner),
        _ => false,
    }
}

/// The word that names what really runs.
fn program_of(argv: &[String]) -> Option<&String> {
    let first = argv.first().filter(|word| !is_option_or_assignment(word))?;
    let path = plain_path(first);
    let words: Vec<_> = [base_name(&path)].into_iter().chain(argv[1..].iter().map(String::as_str)).collect();
    let Some(runner) = RUNNERS.iter().find(|runner| words.starts_with(runner)) else { return Some(first) };
    let program = argv[runner.len()..].iter().find(|word| !RUNNER_FLAGS.contains(&word.as_str()));
    program.filter(|word| !is_option_or_assignment(word))
}

/// The harness that a command line starts, or `Unknown`. Never `Daemon`.
pub fn detect_agent(argv: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Agent {
    let argv: Vec<_> = argv.into_iter().map(|word| word.as_ref().to_string_lossy().into_owned()).collect();
    let Some(program) = program_of(&argv) else { return Agent::Unknown };
    let path = plain_path(program);
    let name = without_version(&path);
    let by_name = |launch: &&Launch| launch.commands.contains(&base_name(name)) || launch.packages.contains(&name);
    let by_folder = |launch: &&Launch| launch.folders.iter().any(|folder| is_installed_in(&path, folder));
    let found = LAUNCHES.iter().find(by_name).or_else(|| LAUNCHES.iter().find(by_folder));
    found.map_or(Agent::Unknown, |launch| launch.agent)
}
