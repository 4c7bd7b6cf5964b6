use super::{any_words, EXPANDED, MAX_PIECES};

/// How cross-spawn and Rust write a `%` that must not be expanded.
const LITERAL_PERCENT: &str = "%%cd:~,%";
const BLANKS: [char; 2] = [' ', '\t'];

/// An executable below a folder with a space in its name, alone in the line's only quotes. cmd keeps those quotes.
fn is_quoted_path(line: &str) -> bool {
    let lower = line.to_ascii_lowercase();
    let ["", path, _] = lower.split('"').collect::<Vec<_>>()[..] else { return false };
    let below_drive = path.strip_prefix(|c: char| c.is_ascii_lowercase()).and_then(|rest| rest.strip_prefix(":\\"));
    let plain = below_drive.filter(|rest| !rest.contains([':', '/', '&', '|', '<', '>', '^']));
    plain.and_then(|rest| rest.rsplit_once(' ')).is_some_and(|(head, tail)| {
        !head.contains('.') && tail.contains('\\') && (tail.ends_with(".exe") || tail.ends_with(".cmd"))
    })
}

/// The line that cmd runs: the words as a launcher joins them, without the outer quotes.
fn line_of(words: &[String]) -> String {
    let needs_quotes = |word: &str| (word.is_empty() || word.contains(BLANKS)) && !word.contains('"');
    let quoted = words.iter().map(|word| if needs_quotes(word) { format!("\"{word}\"") } else { word.clone() });
    let line = quoted.collect::<Vec<_>>().join(" ");
    match line.strip_prefix('"').filter(|_| !is_quoted_path(&line)) {
        Some(rest) => rest.rsplit_once('"').map_or(rest.to_owned(), |(before, after)| [before, after].concat()),
        None => line,
    }
}

fn without_call(line: &str) -> &str {
    let line = line.trim_start_matches(' ');
    match line.split_once(' ') {
        Some((first, rest)) if first.eq_ignore_ascii_case("call") => rest.trim_start_matches(' '),
        _ => line,
    }
}

/// Parts the command's name from the rest, if a blank or the end follows it.
fn split_name(line: &str) -> Option<(&str, &str)> {
    let mut characters = line.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            ' ' | '\t' => return Some(line.split_at(at)),
            // cmd also ends a command's name at these characters.
            ',' | ';' | '=' | '(' => return None,
            '"' => characters.find(|&(_, c)| c == '"')?,
            '^' => characters.next()?,
            _ => continue,
        };
    }
    Some((line, ""))
}

/// The text without the carets that escape, unless it has an operator.
fn unescaped(text: &str) -> Option<String> {
    let (mut result, mut quoted) = (String::new(), false);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        quoted ^= character == '"';
        match character {
            '&' | '|' | '<' | '>' if !quoted => return None,
            '^' if !quoted => result.extend(characters.next()),
            _ => result.push(character),
        }
    }
    Some(result)
}

/// The words of what follows `cmd /c`, if that is one command, with no variable.
pub(super) fn cmd_words(words: &[String]) -> Option<Vec<String>> {
    // Launchers quote in different ways, so among several words there is no telling what is inside quotes.
    if words.len() > 1 && words.iter().any(|word| word.contains(['&', '|'])) {
        return None;
    }
    let joined = line_of(words).replace(LITERAL_PERCENT, "_");
    let line = without_call(&joined);
    let pieces = line.matches([' ', '\t', '"', '^']).count();
    if line.contains(['%', '\r', '\n']) || line.contains(EXPANDED) || pieces >= MAX_PIECES {
        return None;
    }

    let (name, rest) = split_name(line)?;
    // In `tool/x`, the `/x` is a switch.
    if name.matches([':', '"', '/']).next() == Some("/") {
        return None;
    }
    let mut result = vec![unescaped(name)?.to_ascii_lowercase().replace('"', "")];
    // A batch file, such as npm's shims, has cmd read its arguments a second time.
    let arguments = unescaped(&unescaped(rest)?).filter(|text| text.matches('"').count() % 2 == 0)?;
    let mut quoted = false;
    let is_separator = |character| {
        quoted ^= character == '"';
        !quoted && BLANKS.contains(&character)
    };
    for word in arguments.split(is_separator).filter(|word| !word.is_empty()) {
        // Programs differ on quotes within quotes.
        if word.contains("\\\"") || word.contains("\"\"") {
            result.extend(any_words());
        } else {
            result.push(word.replace('"', ""));
        }
    }
    Some(result)
}
