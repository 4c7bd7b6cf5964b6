use super::{any_words, is_name_character, EXPANDED, MAX_PIECES};

/// The length of `$NAME`, `${NAME}`, `$@` or `$*` at the start of a text.
fn parameter_length(text: &str) -> Option<usize> {
    let name_length = |text: &str| match text.find(|c| !is_name_character(c)) {
        Some(0) => text.starts_with(['@', '*']).then_some(1),
        length => length,
    };
    match text.strip_prefix("${") {
        Some(rest) => name_length(rest).filter(|&length| rest[length..].starts_with('}')).map(|length| length + 3),
        None => name_length(&text[1..]).map(|length| length + 1),
    }
}

/// A piece is an escape, a plain parameter, a run of text, or else one character.
fn piece_length(line: &str, quoted: bool) -> usize {
    let special = if quoted { "\"\\$`" } else { " \t\n\r;&|()<>'\"\\$`*?[{" };
    let length = match line.as_bytes()[0] {
        b'\\' => line[1..].chars().next().map(|escaped| escaped.len_utf8() + 1),
        b'$' => parameter_length(line),
        b'\'' if !quoted => line[1..].find('\'').map(|length| length + 2),
        b'<' | b'>' if !quoted => line[1..].starts_with('&').then_some(2),
        _ => Some(line.find(|c| special.contains(c)).unwrap_or(line.len())),
    };
    length.unwrap_or(1).max(1)
}

fn is_assignment(piece: &str) -> bool {
    piece.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic())
        && piece.trim_start_matches(is_name_character).starts_with('=')
}

/// The words of a shell's line, without leading assignments, if the line is one simple command.
pub(super) fn shell_words(text: &str) -> Option<Vec<String>> {
    if text.contains(EXPANDED) {
        return None;
    }
    let line = format!("{} ", text.trim_start_matches([' ', '\t', '\n']));
    let mut rest = line.as_str();
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let (mut quoted, mut assigns, mut ended) = (false, false, false);

    for _ in 0..MAX_PIECES {
        let Some(first) = rest.chars().next() else { break };
        let piece;
        (piece, rest) = rest.split_at(piece_length(rest, quoted));
        let is_bare = move |characters: &str| !quoted && characters.contains(first);

        let is_unclosed = !quoted && piece == "'";
        if (ended && !is_bare(" \t\n")) || piece == "$" || piece == "`" || is_bare("&|()\r") || is_unclosed {
            return None;
        }
        // A comment can hide a quote from us, and with it a second command.
        if is_bare("#") && word.is_none() {
            return None;
        }
        if piece == "\\\n" {
            continue;
        }

        if is_bare(" \t\n;<>") {
            words.extend(word.take().filter(|_| !assigns));
            if is_bare("<>") {
                words.extend(any_words());
            }
            ended |= is_bare("\n;");
            continue;
        }
        if word.is_none() {
            assigns = words.is_empty() && is_assignment(piece);
        }
        if !assigns && (is_bare("$*?[{") || (first == '$' && piece.contains('@'))) {
            words.extend(any_words());
        }

        word.get_or_insert_with(String::new).push_str(match first {
            '"' => "",
            '$' => EXPANDED,
            '\'' if !quoted => &piece[1..piece.len() - 1],
            '\\' if !quoted || piece[1..].starts_with(['"', '\\', '$', '`']) => &piece[1..],
            _ => piece,
        });
        quoted ^= first == '"';
    }
    // The final blank has ended the last word, unless a quote or a backslash took it.
    (rest.is_empty() && word.is_none()).then_some(words)
}
