//! One length's words, frozen under the hash of their files.

use std::fmt;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Lexicon;
use super::lexicon::WeakLexicon;
use crate::dates::parse_date;
use crate::rules::{Alphabet, EditionId, Seed, Tries, Version, Word, check_length};
use crate::{Error, Result};

/// Names an edition. It displays as the edition's folder, `5-1a2b3c4d`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct EditionKey {
    pub(crate) length: usize,
    pub(crate) id: EditionId,
}

impl EditionKey {
    pub(crate) fn from_folder(name: &str) -> Option<Self> {
        let (length, id) = name.split_once('-')?;
        let key = Self { length: check_length(length.parse().ok()?).ok()?, id: id.parse().ok()? };
        (key.to_string() == name).then_some(key)
    }
}

impl fmt::Display for EditionKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.length, self.id)
    }
}

/// The text of an edition's files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct EditionFiles {
    pub(crate) answers: String,
    pub(crate) daily: String,
    pub(crate) guesses: String,
    /// Its tries and letters, under rules `r2`.
    pub(crate) rules: Option<String>,
}

impl EditionFiles {
    /// Each file's name and text.
    pub(crate) fn named(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let lists =
            [("answers.txt", &self.answers), ("daily.txt", &self.daily), ("guesses.txt", &self.guesses)];
        let all = lists.into_iter().chain(self.rules.as_ref().map(|rules| (RULES_FILE, rules)));
        all.map(|(name, text)| (name, text.as_str()))
    }

    fn version(&self, id: EditionId) -> Version {
        if self.rules.is_some() { Version::r2(id) } else { Version::new(id) }
    }

    fn id(&self) -> EditionId {
        let parts = self.named().flat_map(|(_, text)| ["\n", text]).skip(1);
        EditionId::from_digest(parts.fold(Sha256::new(), Digest::chain_update).finalize().into())
    }
}

pub(super) const RULES_FILE: &str = "rules.txt";

/// The words, the order of daily answers and the tries that a [`Version`] stands for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edition {
    version: Version,
    tries: Tries,
    lexicon: Lexicon,
    start: NaiveDate,
    daily: Vec<Word>,
}

impl Edition {
    /// Freezes `lexicon`. `daily` is the answer of `start` and of each day after it, and must hold
    /// every answer and no other word.
    pub(crate) fn new(lexicon: Lexicon, start: NaiveDate, daily: Vec<Word>, tries: Tries) -> Result<Self> {
        check_daily(&lexicon, &daily)?;
        let files = write_files(&lexicon, start, &daily, tries);
        Ok(Self { version: files.version(files.id()), tries, lexicon, start, daily })
    }

    /// Reads the files of the edition `key`, refusing any that are not exactly its own.
    pub(crate) fn parse(key: EditionKey, files: &EditionFiles) -> Result<Self> {
        if files.id() != key.id {
            let advice = if files.named().any(|(_, text)| text.contains('\r')) {
                "they have CRLF line endings; put `* -text` in .gitattributes and check them out again"
            } else {
                "an edition is never edited; restore it, and change words/sources instead"
            };
            return Err(Error::new(format!("the files don't match the edition's id {}: {advice}", key.id)));
        }
        let (answers, guesses) = (lines(&files.answers), lines(&files.guesses));
        let rules = files.rules.as_deref().map(parse_rules).transpose()?;
        let (lexicon, tries) = match rules {
            Some((tries, letters)) => (Lexicon::in_alphabet(&letters, &answers, &guesses)?, tries),
            None => (Lexicon::new(&answers, &guesses)?, Tries::default()),
        };
        if write_rules(&lexicon, tries) != files.rules {
            return Err(Error::new(
                "rules.txt must list just the words' letters, and exist only where r1 won't do",
            ));
        }
        let in_order = |words: &[&str]| match files.rules {
            None => words.is_sorted_by(|a, b| a < b),
            Some(_) => words.iter().map(|text| lexicon.word(text)).is_sorted_by(|a, b| a < b),
        };
        let all_end_in_lf = files.named().all(|(_, text)| text.ends_with('\n'));
        if !(in_order(&answers) && in_order(&guesses) && all_end_in_lf) {
            return Err(Error::new("the lists must be unique and sorted, with each line ending in LF"));
        }
        if lexicon.guesses().len() != guesses.len() {
            return Err(Error::new("answers.txt has a word that guesses.txt lacks"));
        }
        if lexicon.length() != key.length {
            return Err(Error::new(format!(
                "the words have {} letters, not {}",
                lexicon.length(),
                key.length
            )));
        }
        let (start, daily) = parse_daily(&lexicon, &files.daily)?;
        Ok(Self { version: files.version(key.id), tries, lexicon, start, daily })
    }

    /// The version that results played on this edition carry.
    pub fn version(&self) -> Version {
        self.version
    }

    /// The guesses that a player gets.
    pub fn tries(&self) -> Tries {
        self.tries
    }

    /// The accepted words and the answers.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The answer that `seed` picks: by the daily order for a date, and by its hash otherwise.
    pub fn answer(&self, seed: &Seed) -> Word {
        if let Some(day) = seed.date() {
            return self.answer_on(day);
        }
        let answers = self.lexicon.answers();
        answers[(seed.draw(self.lexicon.length()) % answers.len() as u64) as usize]
    }

    pub(crate) fn answer_on(&self, day: NaiveDate) -> Word {
        self.daily[(day - self.start).num_days().rem_euclid(self.daily.len() as i64) as usize]
    }

    pub(crate) fn key(&self) -> EditionKey {
        EditionKey { length: self.lexicon.length(), id: self.version.edition() }
    }

    /// The day of the first word in [`Self::daily`].
    pub(crate) fn start(&self) -> NaiveDate {
        self.start
    }

    pub(crate) fn daily(&self) -> &[Word] {
        &self.daily
    }

    /// Drops its own copy of the words if an earlier one is still `in_use`.
    pub(super) fn sharing_words(self, in_use: &mut WeakLexicon) -> Self {
        Self { lexicon: in_use.reuse(self.lexicon), ..self }
    }

    pub(crate) fn files(&self) -> EditionFiles {
        write_files(&self.lexicon, self.start, &self.daily, self.tries)
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.split_terminator('\n').collect()
}

fn write_files(lexicon: &Lexicon, start: NaiveDate, daily: &[Word], tries: Tries) -> EditionFiles {
    let list = |words: &[Word]| words.iter().map(|&word| lexicon.spell(word) + "\n").collect::<String>();
    EditionFiles {
        answers: list(lexicon.answers()),
        daily: format!("{start}\n{}", list(daily)),
        guesses: list(lexicon.guesses()),
        rules: write_rules(lexicon, tries),
    }
}

/// `None` where rules `r1` will do.
fn write_rules(lexicon: &Lexicon, tries: Tries) -> Option<String> {
    let needs_r2 = tries != Tries::default() || !lexicon.alphabet().is_plain();
    needs_r2.then(|| format!("rules r2\ntries {tries}\nletters {}\n", lexicon.alphabet().tiles().join(" ")))
}

fn parse_rules(text: &str) -> Result<(Tries, Alphabet)> {
    let fields = text.strip_prefix("rules r2\ntries ").and_then(|rest| rest.split_once("\nletters "));
    let later =
        || Error::new("rules.txt isn't in the form of rules r2; upgrade Guesswork if they are later ones");
    let (tries, letters) = fields.ok_or_else(later)?;
    Ok((tries.parse()?, Alphabet::from_tiles(letters.split_whitespace())?))
}

fn parse_daily(lexicon: &Lexicon, text: &str) -> Result<(NaiveDate, Vec<Word>)> {
    let (date, words) = text.split_once('\n').unwrap_or_default();
    let start =
        parse_date(date).ok_or_else(|| Error::new("daily.txt must start with a date as YYYY-MM-DD"))?;
    let read = |text| {
        lexicon.alphabet().word(text).map_err(|why| Error::new(format!("daily.txt has {text:?}: {why}")))
    };
    let daily: Vec<_> = lines(words).into_iter().map(read).collect::<Result<_>>()?;
    check_daily(lexicon, &daily)?;
    Ok((start, daily))
}

fn check_daily(lexicon: &Lexicon, daily: &[Word]) -> Result<()> {
    let mut distinct = daily.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    if distinct != lexicon.answers() {
        return Err(Error::new("daily.txt must hold every answer, and no other word"));
    }
    Ok(())
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    fn parse(answers: &str, daily: &str, guesses: &str) -> Result<Edition> {
        let files = EditionFiles {
            answers: answers.into(),
            daily: daily.into(),
            guesses: guesses.into(),
            rules: None,
        };
        Edition::parse(EditionKey { length: 3, id: files.id() }, &files)
    }

    pub(crate) fn small() -> Edition {
        parse("año\ncat\ndog\n", "2026-01-01\ndog\naño\ncat\ndog\n", "ant\naño\ncar\ncat\ndog\n").unwrap()
    }

    /// Its words sort one way by their letters, and another by their bytes.
    pub(crate) fn with_long_letters() -> Edition {
        let letters = Alphabet::from_tiles("a b k kw z '".split(' ')).unwrap();
        let lexicon = Lexicon::in_alphabet(&letters, &["kwa'", "kza"], &["aka"]).unwrap();
        let daily = lexicon.answers().into();
        Edition::new(lexicon, NaiveDate::default(), daily, Tries::MAX).unwrap()
    }

    #[test]
    fn letters_and_tries_go_under_the_hash_where_r1_will_not_do() {
        let edition = with_long_letters();
        let files = edition.files();
        assert_eq!(files.rules.as_deref(), Some("rules r2\ntries 12\nletters ' a k kw z\n"));
        assert_eq!(files.guesses, "aka\nkza\nkwa'\n");
        assert_eq!(edition.version().to_string(), "r2-82685444");
        assert_eq!(Edition::parse(edition.key(), &files), Ok(edition.clone()));
        for rules in [None, files.rules.as_ref().map(|rules| rules.replace("12", "11"))] {
            assert!(Edition::parse(edition.key(), &EditionFiles { rules, ..files.clone() }).is_err());
        }

        let Edition { lexicon, start, daily, version, .. } = small();
        let longer = Edition::new(lexicon, start, daily, Tries::MAX).unwrap().version();
        assert!(version.to_string().starts_with("r1-") && longer.edition() != version.edition());
    }

    #[test]
    fn dates_wrap_around_the_daily_order_in_both_directions() {
        let edition = small();
        let answer = |seed: &str| edition.lexicon().spell(edition.answer(&seed.parse().unwrap()));
        let days = ["2025-12-30", "2026-01-01", "2026-01-02", "2026-01-06"];
        assert_eq!(days.map(answer), ["cat", "dog", "año", "año"]);
    }

    #[test]
    fn files_round_trip() {
        let edition = small();
        let rebuilt =
            Edition::new(edition.lexicon.clone(), edition.start, edition.daily.clone(), edition.tries);
        assert_eq!(rebuilt.as_ref(), Ok(&edition));
        assert_eq!(Edition::parse(edition.key(), &edition.files()), Ok(edition));
    }

    #[test]
    fn an_edited_edition_is_refused() {
        let edition = small();
        let error = |guesses: String| {
            Edition::parse(edition.key(), &EditionFiles { guesses, ..edition.files() })
                .unwrap_err()
                .to_string()
        };
        assert!(error(edition.files().guesses + "zoo\n").contains("never edited"));
        assert!(error(edition.files().guesses.replace('\n', "\r\n")).contains("CRLF"));
    }

    #[test]
    fn a_matching_hash_does_not_excuse_bad_lists() {
        for (answers, daily, guesses, cause) in [
            ("cat\n", "2026-01-01\ncat\n", "cat\nant\n", "sorted"),
            ("cat\n", "2026-01-01\ncat\n", "ant\n", "guesses.txt lacks"),
            ("ant\ncat\n", "2026-01-01\ncat\n", "ant\ncat\n", "every answer"),
            ("cat\n", "cat\n", "cat\n", "start with a date"),
            ("bird\n", "2026-01-01\nbird\n", "bird\n", "4 letters, not 3"),
        ] {
            let error = parse(answers, daily, guesses).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
