use super::cmd::cmd_words;
use super::shell::shell_words;
use super::EXPANDED;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Runs {
    Command,
    Package,
    Script,
    Sh,
    Fish,
    Cmd,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Skips {
    Nothing,
    Assignments,
    Duration,
    Tools,
}

/// The syntax of a program that starts another. rules.schema.json says what each field means.
pub(crate) struct Wrapper {
    pub starts: &'static [&'static str],
    pub runs: Runs,
    pub flags: &'static [&'static str],
    pub optional: &'static [&'static str],
    pub valued: &'static [&'static str],
    pub package_options: &'static [&'static str],
    pub skips: Skips,
    pub getopt: bool,
    pub permutes: bool,
    pub on_npm: bool,
}

/// A command line, how its first word is taken, and the packages that it may come from.
pub(super) struct Command {
    pub words: Vec<String>,
    pub kind: Runs,
    pub packages: Vec<String>,
}

fn is_duration(word: &str) -> bool {
    let number = word.strip_suffix(['s', 'm', 'h', 'd']).unwrap_or(word);
    !number.is_empty() && number.bytes().all(|b| b == b'.' || b.is_ascii_digit())
}

impl Wrapper {
    pub(super) fn is_called(&self, name: &str, kind: Runs) -> bool {
        kind != Runs::Script
            && (kind != Runs::Package || self.on_npm)
            && self.starts.iter().any(|start| start.split(' ').next() == Some(name))
    }

    /// One word of options: the flags that it sets, then perhaps an option's name and the value that is joined to it.
    fn split_option<'a>(&self, word: &'a str) -> (&'a str, Option<String>, Option<&'a str>) {
        if !self.getopt || word == "-" || word.starts_with("--") || word.contains(EXPANDED) {
            let (name, value) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
            return ("", Some(name.to_owned()), value);
        }
        let rest = word[1..].trim_start_matches(|letter| self.flags.contains(&format!("-{letter}").as_str()));
        let mut characters = rest.chars();
        let name = characters.next().map(|letter| format!("-{letter}"));
        (&word[1..word.len() - rest.len()], name, Some(characters.as_str()).filter(|value| !value.is_empty()))
    }

    /// The words that it runs, out of those that are no options.
    fn words_run(&self, words: Vec<String>, has_dash_c: bool) -> Option<Vec<String>> {
        let first = words.first()?;
        match (self.skips, self.runs) {
            (Skips::Duration, _) => is_duration(first).then(|| words[1..].to_vec()),
            (Skips::Assignments, _) => {
                Some(words.into_iter().skip_while(|word| word.contains('=') && !word.starts_with('-')).collect())
            }
            (_, Runs::Sh) if has_dash_c => shell_words(first),
            // fish reads a backslash in its own way, and runs every further `-c` too.
            (_, Runs::Fish) if words.len() == 1 && !first.contains('\\') => shell_words(first),
            (_, Runs::Sh | Runs::Fish) => None,
            (_, Runs::Cmd) => cmd_words(&words),
            _ => Some(words),
        }
    }

    /// What it runs, when called by `name`. Nothing if the words leave any doubt.
    pub(super) fn inner(&self, name: &str, outer: &Command) -> Option<Command> {
        let mut words = outer.words[1..].iter();
        let mut packages = outer.packages.clone();
        let mut operands = Vec::new();
        let (mut start, mut has_dash_c) = (name.to_owned(), false);

        while let Some(word) = words.next() {
            // cmd's switches are the same in capitals.
            let key = if word.starts_with('/') { word.to_ascii_lowercase() } else { word.clone() };
            let longer = format!("{start} {key}");
            if self.starts.contains(&longer.as_str()) {
                start = longer;
            } else if self.flags.contains(&key.as_str()) {
                if key == "--" {
                    break;
                }
                has_dash_c |= key == "-c";
            } else if !word.starts_with('-') {
                if self.skips != Skips::Tools {
                    operands.push(word.clone());
                } else if word.contains(':') {
                    // Such a tool is from outside mise's own list, and may bring a command of any name.
                    packages.push(word.strip_prefix("npm:").unwrap_or(word).to_owned());
                }
                if !self.permutes || !self.starts.contains(&start.as_str()) {
                    break;
                }
            } else if !self.optional.contains(&word.split('=').next()?) {
                let (letters, option, joined) = self.split_option(word);
                has_dash_c |= letters.contains('c');
                let Some(option) = option else { continue };
                let value = joined.or_else(|| words.next().map(String::as_str));
                let value = value.filter(|value| self.getopt || !value.starts_with('-'))?;
                if self.package_options.contains(&option.as_str()) {
                    packages.push(value.to_owned());
                } else if !self.valued.contains(&option.as_str()) {
                    return None;
                }
            }
        }
        if !self.starts.contains(&start.as_str()) {
            return None;
        }
        operands.extend(words.cloned());
        let words = self.words_run(operands, has_dash_c).filter(|words| !words.is_empty())?;
        Some(Command { words, kind: self.runs, packages })
    }
}
