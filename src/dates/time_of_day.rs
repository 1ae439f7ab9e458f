//! The time of day, in any locale's digits and words.

use chrono::NaiveTime;

use crate::text::is_invisible;

/// The zero of each script's decimal digits that phones write dates in.
const ZEROS: &str = "0٠۰߀०০੦૦୦௦౦೦൦๐໐༠၀០０";
/// Parts of the day, by the first of the twelve hours that each lies within. They are from Unicode's CLDR.
const PERIODS: [(u32, &str); 4] = [
    (
        0,
        "上午|凌晨|早上|清晨|午前|朝|오전|새벽|아침|ص|فجرًا|صباحًا|ق.ظ.|صبح|לפנה״צ|π.μ.|ÖÖ|SA|sáng|PG|pagi|vorm.|morgens|\
        vm.|fm|f.h.|ap.|de.|dop.|дп|утра|пр.об.|p.d.|r.n.|TO|matin|da manhã|da madrugada|de la mañana|de la madrugada|\
        in the morning|सुबह|पूर्वाह्न|म.पू.|সকাল|ভোর|காலை|முற்பகல்|ก่อนเที่ยง|පෙ.ව.|နံနက်|ጥዋት|asubuhi",
    ),
    (6, "中午|正午|meio-dia|del mediodía|mittags|noon|siang|trưa|mchana"),
    (
        12,
        "下午|傍晚|晚上|午後|夕方|夜|오후|저녁|م|ظهرًا|بعد الظهر|مساءً|ب.ظ.|عصر|אחה״צ|μ.μ.|ÖS|CH|chiều|tối|PTG|petang|sore|\
        malam|nachm.|abends|nm.|em|e.h.|ip.|du.|odp.|pop.|пп|дня|вечера|сл.об.|m.d.|i.n.|TK|soir|après-midi|da tarde|\
        da noite|de la tarde|de la noche|in the afternoon|in the evening|दोपहर|शाम|अपराह्न|म.उ.|দুপুর|বিকাল|সন্ধ্যা|\
        மாலை|பிற்பகல்|หลังเที่ยง|ප.ව.|ညနေ|ከሰዓት|jioni",
    ),
    (18, "午夜|半夜|夜中|밤|ليلاً|شب|đêm|nachts|ночи|at night|midnight|meia-noite|रात|রাত্রি|রাত|இரவு|usiku"),
];

/// Reads `9:05`, `09.05.00`, `21 h 05` or `9:05 p. m.`, and returns what follows. `period` is one that came
/// before it. The time is missing if no clock shows it.
pub(super) fn clock(text: &str, period: Option<u32>) -> Option<(Option<NaiveTime>, &str)> {
    fn field<'a>(text: &'a str, unit: &str) -> Option<(u32, &'a str)> {
        let marked = text.strip_prefix([':', '.']).or_else(|| Some(skip(skip(text).strip_prefix(unit)?)))?;
        number(marked).filter(|(_, digits, _)| *digits <= 2).map(|(value, _, rest)| (value, rest))
    }
    let (hour, _, rest) = number(text).filter(|(_, digits, _)| *digits <= 2)?;
    let (minute, rest) = field(rest, "h")?;
    let (second, rest) = field(rest, "min").unwrap_or((0, rest));
    let (period, rest) = day_period(skip(rest)).map_or((period, rest), |(start, rest)| (Some(start), rest));
    let hour = period.filter(|_| hour <= 12).map_or(hour, |start| (start + (hour + 24 - start) % 12) % 24);
    Some((NaiveTime::from_hms_opt(hour, minute, second), rest))
}

/// Whether a table's cell is a time of day and nothing else.
pub(crate) fn is_time_of_day(cell: &str) -> bool {
    matches!(clock(cell, None), Some((Some(_), "")))
}

/// The first hour of the part of the day that is named at the start of `text`, and what follows its name.
pub(super) fn day_period(text: &str) -> Option<(u32, &str)> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let latin = [(0, ['a', 'A']), (12, ['p', 'P'])].into_iter().filter_map(|(start, letters)| {
        let rest = skip(text.strip_prefix(letters)?.trim_start_matches('.'));
        Some((start, rest.strip_prefix(['m', 'M'])?.trim_start_matches('.')))
    });
    let named = PERIODS.iter().flat_map(|&(start, words)| {
        words.split('|').filter_map(move |word| Some((start, text.strip_prefix(word)?)))
    });
    latin.chain(named).find(|(_, rest)| !rest.starts_with(char::is_alphabetic))
}

/// The number of up to four digits at the start of `text`, how many they are, and what follows.
pub(super) fn number(text: &str) -> Option<(u32, usize, &str)> {
    let digit =
        |c: char| ZEROS.chars().find_map(|zero| (c as u32).checked_sub(zero as u32).filter(|&n| n < 10));
    let rest = text.trim_start_matches(char::is_numeric);
    let digits = &text[..text.len() - rest.len()];
    let count = Some(digits.chars().count()).filter(|count| (1..=4).contains(count))?;
    let value = digits.chars().try_fold(0, |value, c| Some(10 * value + digit(c)?))?;
    Some((value, count, rest.trim_start_matches(is_invisible)))
}

/// Skips spaces of any kind, and the marks that right-to-left text has between fields.
pub(super) fn skip(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n' && c != '\t' || is_invisible(c))
}
