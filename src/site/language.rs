//! The alphabets, keyboards and accent folding that a language brings.

use std::collections::BTreeMap;

use super::keyboard::Keys;
use crate::rules::Alphabet;
use crate::text::closest;
use crate::{Error, Result};

/// How word games in one language are usually typed.
#[derive(Debug)]
pub(crate) struct Language {
    pub(crate) code: &'static str,
    /// Its English name, in lower case.
    name: &'static str,
    /// Rows of keys, separated by spaces. Their letters are the alphabet.
    keyboard: &'static str,
    /// Groups such as `áà=a`, separated by spaces. With nothing after `=`, the characters are ignored.
    fold: &'static str,
}

impl Language {
    /// The language of a tag such as `es` or `pt-BR`.
    pub(crate) fn find(tag: &str) -> Option<&'static Self> {
        let primary = match tag.split('-').next()? {
            "no" | "nn" => "nb",
            primary => primary,
        };
        LANGUAGES.iter().find(|language| language.code == primary)
    }

    fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub(crate) fn is_english(tag: &str) -> bool {
        Self::find(tag).is_some_and(|language| language.code == "en")
    }

    /// Every language's code, for a message.
    pub(crate) fn codes() -> String {
        LANGUAGES.iter().map(|language| language.code).collect::<Vec<_>>().join(", ")
    }

    /// The most widely known keyboard of the script that most of these letters are in.
    pub(crate) fn nearest_layout(alphabet: &Alphabet) -> Option<&'static Self> {
        let shared =
            |language: &&Self| language.keyboard.chars().filter_map(|key| alphabet.index(key)).count();
        ["ar", "fa", "he", "el", "ru", "en"].into_iter().filter_map(Self::find).max_by_key(shared)
    }

    pub(crate) fn keyboard(&self) -> Vec<Keys> {
        self.keyboard.split(' ').map(Keys::of_characters).collect()
    }

    pub(crate) fn fold(&self) -> BTreeMap<char, String> {
        let groups = self.fold.split(' ').filter_map(|group| group.split_once('='));
        groups.flat_map(|(letters, plain)| letters.chars().map(|letter| (letter, plain.to_owned()))).collect()
    }
}

/// Whether the script that most of these letters are in is written from right to left.
pub(crate) fn is_right_to_left(alphabet: &Alphabet) -> bool {
    // Unicode keeps these blocks for such scripts: Hebrew, Arabic, Syriac, Thaana, N'Ko, Adlam and others.
    let is_reversed = |c: &&char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    2 * alphabet.letters().iter().filter(is_reversed).count() > alphabet.letters().len()
}

/// Checks a BCP 47 tag, and lowers its first part.
pub(super) fn parse_tag(tag: &str) -> Result<String> {
    let is_subtag =
        |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let primary = tag.split('-').next().unwrap_or_default();
    if matches!(primary.len(), 2 | 3)
        && !primary.contains(|c: char| c.is_ascii_digit())
        && tag.split('-').all(is_subtag)
    {
        return Ok(primary.to_lowercase() + &tag[primary.len()..]);
    }
    let meant = closest(tag, LANGUAGES.iter().map(|language| language.name)).and_then(Language::named);
    let hint = meant.map(|meant| format!("; did you mean {:?}?", meant.code)).unwrap_or_default();
    Err(Error::new(format!("{tag:?} is not a language tag, like \"es\" or \"pt-BR\"{hint}")))
}

/// The tag for a language as people name it: `es`, `es_MX` or `Spanish`.
pub(crate) fn parse_choice(text: &str) -> Result<String> {
    match Language::named(text) {
        Some(language) => Ok(language.code.to_owned()),
        None => parse_tag(&text.replace('_', "-")),
    }
}

const fn language(
    code: &'static str,
    name: &'static str,
    keyboard: &'static str,
    fold: &'static str,
) -> Language {
    Language { code, name, keyboard, fold }
}

const QWERTY: &str = "qwertyuiop asdfghjkl zxcvbnm";

#[rustfmt::skip]
const LANGUAGES: &[Language] = &[
    language("en", "english", QWERTY, "àáâä=a ç=c èéêë=e íîï=i ñ=n óôö=o úûü=u"),
    language("ar", "arabic", "ضصثقفغعهخحج شسيبلاتنمكط ذئءؤرىةوزظد", "أإآٱ=ا ک=ك ی=ي \u{640}\u{64b}\u{64c}\u{64d}\u{64e}\u{64f}\u{650}\u{651}\u{652}\u{670}\u{200c}\u{200d}="),
    language("az", "azerbaijani", "qüertyuiopöğ asdfghjklıə zxcvbnmçş", "I=ı İ=i \u{307}="),
    language("bg", "bulgarian", "явертъуиопч асдфгхйклшщ зьцжбнмю", "ѝ=и"),
    language("ca", "catalan", "qwertyuiop asdfghjklç zxcvbnm", "à=a èé=e íï=i òó=o úü=u"),
    language("cs", "czech", "ěščřžýáíéó qwertzuiopú asdfghjklůň yxcvbnmďť", ""),
    language("da", "danish", "qwertyuiopå asdfghjklæø zxcvbnm", "é=e"),
    language("de", "german", "qwertzuiopü asdfghjklöä yxcvbnmß", "àâ=a èéê=e"),
    language("el", "greek", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ", "ά=α έ=ε ή=η ίϊΐ=ι ό=ο ύϋΰ=υ ώ=ω ς=σ"),
    language("es", "spanish", "qwertyuiop asdfghjklñ zxcvbnm", "á=a é=e í=i ó=o úü=u"),
    language("fa", "persian", "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطژزرذدپوئء", "ك=ک يى=ی آأإٱ=ا ؤ=و ةۀ=ه \u{640}\u{64b}\u{64c}\u{64d}\u{64e}\u{64f}\u{650}\u{651}\u{652}\u{654}\u{200c}\u{200d}="),
    language("fi", "finnish", "qwertyuiopå asdfghjklöä zxcvbnm", "š=s ž=z"),
    language("fr", "french", "azertyuiop qsdfghjklm wxcvbn", "àâä=a ç=c èéêë=e îï=i ôö=o ùûü=u ÿ=y æ=ae œ=oe"),
    language("he", "hebrew", "קראטופ שדגכעיחל זסבהנמצת", "ך=כ ם=מ ן=נ ף=פ ץ=צ \u{5b0}\u{5b1}\u{5b2}\u{5b3}\u{5b4}\u{5b5}\u{5b6}\u{5b7}\u{5b8}\u{5b9}\u{5ba}\u{5bb}\u{5bc}\u{5c1}\u{5c2}\u{5c7}="),
    language("hu", "hungarian", "áéíóöőúüű qwertzuiop asdfghjkl yxcvbnm", ""),
    language("it", "italian", QWERTY, "à=a èé=e ìí=i òó=o ùú=u"),
    language("ko", "korean", "ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ ㅘㅙㅚㅝㅞㅟㅢ ㅃㅉㄸㄲㅆㅒㅖ ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ", ""),
    language("nb", "norwegian", "qwertyuiopå asdfghjkløæ zxcvbnm", "èéê=e òóô=o"),
    language("nl", "dutch", QWERTY, "áàä=a èéêë=e íï=i óö=o úü=u ĳ=ij"),
    language("pl", "polish", "ąćęłńóśźż qwertyuiop asdfghjkl zxcvbnm", ""),
    language("pt", "portuguese", QWERTY, "àáâã=a ç=c éê=e í=i óôõ=o úü=u"),
    language("ro", "romanian", "qwertyuiopă asdfghjklșț zxcvbnmâî", "ş=ș ţ=ț"),
    language("ru", "russian", "йцукенгшщзхъ фывапролджэ ячсмитьбю", "ё=е"),
    language("sv", "swedish", "qwertyuiopå asdfghjklöä zxcvbnm", "é=e"),
    language("tr", "turkish", "ertyuıopğü asdfghjklşi zcvbnmöç", "I=ı İî=i â=a û=u"),
    language("uk", "ukrainian", "йцукенгшщзхї фівапролджє ґячсмитьбю", ""),
    language("vi", "vietnamese", "áắấéếíóốớúứý àằầèềìòồờùừỳ ảẳẩẻểỉỏổởủửỷ ãẵẫẽễĩõỗỡũữỹ ạặậẹệịọộợụựỵ ăâđêôơư qwertyuiop asdfghjkl zxcvbnm", ""),
];
