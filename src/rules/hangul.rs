//! Korean syllables as the jamo that a game is played in.

use unicode_normalization::char::decompose_canonical;

/// The letters that stand alone, as on a keyboard. A syllable's first and last consonants have code points of
/// their own, but are the same letters to a player.
const FIRST: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const LAST: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

pub(super) fn is_jamo(letter: char) -> bool {
    ('ㄱ'..='ㅣ').contains(&letter)
}

/// Gives the jamo of a syllable or of a part of one, and any other character as it is.
pub(super) fn decompose(character: char, mut emit: impl FnMut(char)) {
    if ('가'..='힣').contains(&character) {
        decompose_canonical(character, |part| emit(standalone(part)));
    } else {
        emit(standalone(character));
    }
}

fn standalone(part: char) -> char {
    let (letters, start) = match part {
        '\u{1100}'..='\u{1112}' => (FIRST, 0x1100),
        '\u{1161}'..='\u{1175}' => (VOWELS, 0x1161),
        '\u{11a8}'..='\u{11c2}' => (LAST, 0x11a8),
        _ => return part,
    };
    letters.chars().nth(part as usize - start).unwrap_or(part)
}
