mod cmd;
mod shell;
mod wrapper;

use crate::launches::{LAUNCHES, WRAPPERS};
use crate::table::Agent;
use std::ffi::OsStr;
use wrapper::Command;
pub(crate) use wrapper::{Runs, Skips, Wrapper};

const MAX_WRAPPERS: usize = 16;
/// Bounds the work on one line of a shell.
const MAX_PIECES: usize = 10_000;
/// Stands for text that is known only when the command runs. It may be an option, so it looks like an unknown one.
const EXPANDED: &str = "-\x01";

pub(crate) struct Launch {
    pub agent: Agent,
    pub commands: &'static [&'static str],
    pub packages: &'static [&'static str],
    pub folders: &'static [&'static str],
    pub other_programs: &'static [&'static str],
}

/// Stands for any number of words. An option can take the first for its value, but no wrapper gets past both.
fn any_words() -> [String; 2] {
    [EXPANDED.to_owned(), EXPANDED.to_owned()]
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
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

/// With a `:`, or as a folder or a tarball, it would stand for another package.
fn is_version(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let is_tarball = [".tgz", ".tar", ".gz"].iter().any(|suffix| lower.ends_with(suffix));
    !text.contains(['/', ':']) && !text.starts_with('.') && !is_tarball
}

fn without_version(path: &str) -> &str {
    match path.rsplit_once('@') {
        _ if path.contains(EXPANDED) => "",
        Some((name, version)) if !base_name(name).is_empty() && is_version(version) => name,
        _ => path,
    }
}

fn is_option_or_assignment(word: &str) -> bool {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(is_name_character);
    word.starts_with('-') || word.split_once('=').is_some_and(|(name, _)| is_name(name))
}

/// Deno's way to name one of a package's commands.
fn package_and_command(word: &str) -> Option<(&str, &str)> {
    let (package, command) = word.strip_prefix("npm:")?.rsplit_once('/')?;
    let parts: Vec<_> = package.strip_prefix('@').unwrap_or(package).split('/').collect();
    let expected = if package.starts_with('@') { 2 } else { 1 };
    (parts.len() == expected && !parts.contains(&"") && !command.is_empty()).then_some((package, command))
}

/// Not a URL. To a package runner, most names with a `/` are somebody's scope or repository.
fn is_local(name: &str, is_package: bool) -> bool {
    let after_letters = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = name.len() - after_letters.len();
    let is_path = name.starts_with(['.', '/', '~'])
        || (letters == 1 && after_letters.starts_with(":/"))
        || name.to_ascii_lowercase().starts_with("node_modules/");
    let is_url = letters > 1 && after_letters.starts_with(':');
    !is_url && (!is_package || is_path || !name.contains('/'))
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

/// The harness whose program this is.
fn agent_of(word: &str, command: &Command) -> Option<Agent> {
    let named = package_and_command(word);
    let program = named.map_or(word.strip_prefix("npm:").unwrap_or(word), |(_, program)| program);
    let path = plain_path(program);
    let name = without_version(&path);
    let local = is_local(name, command.kind == Runs::Package || program != word);
    let by_name =
        |launch: &&Launch| launch.packages.contains(&name) || (local && launch.commands.contains(&base_name(name)));
    let by_folder = |launch: &&Launch| {
        let is_other = launch.other_programs.iter().any(|start| base_name(&path).starts_with(start));
        local && !is_other && launch.folders.iter().any(|folder| is_installed_in(&path, folder))
    };
    let found = LAUNCHES.iter().find(by_name).or_else(|| LAUNCHES.iter().find(by_folder))?;
    let mut sources = command.packages.iter().map(String::as_str).chain(named.map(|(package, _)| package));
    sources.all(|source| found.packages.contains(&without_version(source))).then_some(found.agent)
}

/// The harness at the end of the wrappers, of which `depth` are behind us.
fn agent_within(command: &Command, depth: usize) -> Option<Agent> {
    let word = command.words.first()?;
    if depth > MAX_WRAPPERS || is_option_or_assignment(word) || word.contains(EXPANDED) {
        return None;
    }
    let path = plain_path(word);
    let name = if command.kind == Runs::Package { without_version(word) } else { base_name(&path) };
    let mut wrappers = WRAPPERS.iter().filter(|wrapper| wrapper.is_called(name, command.kind)).peekable();
    if wrappers.peek().is_none() {
        return agent_of(word, command);
    }
    agent_within(&wrappers.find_map(|wrapper| wrapper.inner(name, command))?, depth + 1)
}

/// The harness that a command line starts, or `Unknown`. Never `Daemon`.
pub fn detect_agent(argv: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Agent {
    let words = argv.into_iter().map(|word| word.as_ref().to_string_lossy().into_owned()).collect();
    agent_within(&Command { words, kind: Runs::Command, packages: Vec::new() }, 0).unwrap_or(Agent::Unknown)
}
