//! A day that has begun never changes, whatever a publisher edits, updates and deploys, in whatever order.

use std::collections::BTreeMap;
use std::fs;

use chrono::{Days, NaiveDate, NaiveTime};
use fastrand::Rng;
use serde_json::{Value, json};

use super::against_published;
use crate::error::Remedy;
use crate::publish::game::Game;
use crate::publish::problems::Problems;
use crate::site::update::{Timing, Update, answer_on};
use crate::site::{DAYS_PATH, Site};
use crate::words::{Catalog, MANIFEST_FILE};

const WORDS: [&str; 14] = [
    "ant", "bee", "cat", "dog", "maß", "bear", "crab", "deer", "füße", "wolf", "eagle", "goose", "heron",
    "spaße",
];

struct Publisher {
    folder: tempfile::TempDir,
    random: Rng,
    today: NaiveDate,
    settings: BTreeMap<&'static str, String>,
    list: Vec<(Option<NaiveDate>, &'static str)>,
    pins: BTreeMap<NaiveDate, &'static str>,
    live: Option<(Value, Catalog)>,
    /// What players were offered on each day that has begun.
    played: BTreeMap<NaiveDate, Value>,
    log: Vec<String>,
}

impl Publisher {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let today = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
        let (one_a_day, is_dated) = (seed % 4 >= 2, seed % 8 == 7);
        let mut settings = BTreeMap::from([
            ("one_a_day", one_a_day.to_string()),
            ("keep_order", (seed % 2 == 1).to_string()),
            ("lengths", "[3, 4, 5]".to_owned()),
            ("alphabet", "'abcdefghlnomprstuwüß'".to_owned()),
            ("language", "'und'".to_owned()),
        ]);
        if one_a_day {
            settings.remove("lengths");
            settings.insert("start", (today + Days::new(random.u64(0..4))).to_string());
        }
        let dates = today.iter_days().step_by(2).map(|day| is_dated.then_some(day));
        let (folder, list) = (tempfile::tempdir().unwrap(), dates.zip(WORDS).collect());
        fs::create_dir_all(folder.path().join("words/sources")).unwrap();
        let (pins, played, log) = Default::default();
        Self { folder, random, today, settings, list, pins, live: None, played, log }
    }

    fn site(&self) -> Site {
        let write = |path: &str, text: String| fs::write(self.folder.path().join(path), text).unwrap();
        write(
            "guesswork.toml",
            self.settings.iter().map(|(key, value)| format!("{key} = {value}\n")).collect(),
        );
        let row = |(day, word): &(Option<NaiveDate>, _)| {
            format!("{},{word}\n", day.map_or(String::new(), |day| day.to_string()))
        };
        write(
            "words/sources/answers.txt",
            format!("date,word\n{}", String::from_iter(self.list.iter().map(row))),
        );
        write(
            "words/sources/pins.txt",
            self.pins.iter().map(|(day, word)| format!("{day} {word}\n")).collect(),
        );
        Site::open(self.folder.path()).unwrap()
    }

    /// From yesterday on.
    fn near_day(&mut self) -> NaiveDate {
        self.today - Days::new(1) + Days::new(self.random.u64(0..8))
    }

    fn edit(&mut self) {
        let (day, word) = (self.near_day(), WORDS[self.random.usize(..WORDS.len())]);
        let (place, is_one) = (self.random.usize(..self.list.len()), self.settings["one_a_day"] == "true");
        let mut toggle = |key, value: &str| {
            if self.settings.remove(key).is_none() {
                self.settings.insert(key, value.to_owned());
            }
        };
        match self.random.u8(0..13) {
            0 => self.list.insert(place, (None, word)),
            1 if self.list.len() > 1 => _ = self.list.remove(place),
            2 | 3 if self.list.iter().all(|row| row.0 != Some(day)) => _ = self.pins.insert(day, word),
            4 => self.pins.retain(|&pinned, _| pinned > day),
            5 => toggle("tries", "7"),
            6 if is_one => toggle("weekdays", "'mon-fri'"),
            7 | 8 if is_one => _ = self.settings.insert("holidays", format!("[{day}]")),
            6..=8 => {
                _ = self.settings.insert("lengths", ["[3, 4, 5]", "[4, 5]", "[3, 4]"][place % 3].to_owned())
            }
            9 => {
                let folds = self.settings.remove("fold").is_none();
                self.settings.extend(folds.then(|| ("fold", "{ 'ß' = 'ss' }".to_owned())));
                self.settings
                    .insert("alphabet", format!("'abcdefghlnomprstuwü{}'", if folds { "" } else { "ß" }));
            }
            10 => _ = self.settings.insert("start", day.to_string()),
            11 if place < 4 => {
                self.settings.retain(|key, _| !["weekdays", "holidays", "lengths"].contains(key));
                self.settings.insert("one_a_day", (!is_one).to_string());
                self.settings.extend(is_one.then(|| ("lengths", "[3, 4, 5]".to_owned())));
            }
            _ => self.list.push((None, word)),
        }
        let words = Vec::from_iter(self.list.iter().map(|row| row.1)).join(" ");
        self.log.push(format!("edit: {:?} {:?} {words}", self.settings, self.pins).replace('"', ""));
    }

    fn plan(&self, timing: Timing) -> crate::Result<Update> {
        let site = self.site();
        site.plan_update(&site.wanted_words()?, timing)
    }

    /// Says whether the lists and settings allowed it.
    fn update(&mut self, from: Option<NaiveDate>) -> bool {
        self.log.push(format!("update on {} from {from:?}", self.today));
        let update = match self.plan(Timing { from, ..Timing::soonest(self.today) }) {
            Ok(update) => update,
            Err(error) => {
                assert!(is_the_publishers(&error), "{error}");
                return false;
            }
        };
        self.site().write_update(&update).unwrap();
        let again = self.plan(Timing::soonest(self.today)).unwrap();
        assert_eq!(
            (again.first_change(), again.changes.len()),
            (None, 0),
            "an update leaves nothing to update"
        );
        true
    }

    /// Follows the advice of the check first. Says whether there was any.
    fn deploy(&mut self) -> bool {
        self.log.push(format!("deploy on {}", self.today));
        let now = self.today.and_time(NaiveTime::MIN).and_utc();
        let mut was_late = false;
        if let Some((_, live)) = &self.live {
            let site = self.site();
            if let Some(problem) = against_published(&site, live, now).unwrap().first() {
                self.log.push(format!("{problem} {:?}", problem.remedy()));
                let (since, against) = match problem.remedy().unwrap() {
                    Remedy::Postpone { since } => (Some(since), None),
                    _ => (None, Some(live)),
                };
                match site.plan_postponement(since, against, Timing::soonest(self.today)) {
                    Ok(update) => site.write_update(&update).unwrap(),
                    // The lists have been edited since, and are in need of an update or of mending.
                    Err(error)
                        if is_the_publishers(&error) || error.remedy() == Some(Remedy::UpdateWords) =>
                    {
                        return true;
                    }
                    Err(error) => panic!("{error}"),
                }
                assert_eq!(against_published(&self.site(), live, now).unwrap(), []);
                was_late = true;
            }
        }
        let files = Game::load(&self.site(), &mut Problems::default()).files;
        let texts = BTreeMap::from_iter(
            files.into_iter().map(|(path, bytes)| (path, String::from_utf8(bytes.to_vec()).unwrap())),
        );
        let manifest = texts[MANIFEST_FILE].clone();
        self.live = Some((manifest.parse().unwrap(), Catalog::from_bundles(&manifest, texts).unwrap()));
        for (&day, played) in &self.played {
            assert_eq!(&self.offer(day), played, "{day}");
        }
        was_late
    }

    /// The day as a browser works it out from the published files.
    fn offer(&self, day: NaiveDate) -> Value {
        let (manifest, catalog) = self.live.as_ref().unwrap();
        let date = day.to_string();
        let begun = |list: &str| {
            let items = manifest[list].as_array().unwrap().iter();
            Vec::from_iter(items.filter(|item| item["from"].as_str().unwrap_or_default() <= date.as_str()))
        };
        let period = begun("days").pop().unwrap();
        let lengths: Vec<usize> = match period["one"].as_str() {
            Some(one) => {
                let from = period["from"].as_str().map_or(day, |from| from.parse().unwrap());
                let digit = one.chars().cycle().nth((day - from).num_days() as usize).unwrap();
                Vec::from_iter(digit.to_digit(36).filter(|&length| length > 0).map(|length| length as usize))
            }
            None => serde_json::from_value(period["lengths"].clone()).unwrap(),
        };
        let puzzle = |&length: &usize| {
            let entry = begun("index").into_iter().rfind(|entry| entry["length"] == length).unwrap();
            let keys = entry.get("keys").unwrap_or(manifest);
            let word = answer_on(catalog.in_force(length, day).unwrap(), day);
            assert!(word.chars().all(|letter| keys["alphabet"].as_str().unwrap().contains(letter)));
            json!([word, entry["id"], keys["alphabet"], keys["fold"]])
        };
        let lead = Some(&period["pins"][&date][0]).filter(|_| lengths.len() > 1);
        json!({ "lead": lead, "puzzles": Vec::from_iter(lengths.iter().map(puzzle)) })
    }

    fn wait(&mut self, days: u64) {
        for _ in 0..days {
            self.today = self.today + Days::new(1);
            self.played.insert(self.today, self.offer(self.today));
        }
    }
}

/// Random edits can leave a length without words, or a pin without its length or its letters.
fn is_the_publishers(error: &crate::Error) -> bool {
    ["`lengths`", "`alphabet`"].iter().any(|setting| error.cause().contains(setting))
}

impl Drop for Publisher {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let read = |name| fs::read_to_string(self.folder.path().join("words/editions").join(name));
            let days = read("days.json").unwrap_or_default().replace([' ', '\n'], "");
            eprintln!("{}\n{:?}\n{days}", self.log.join("\n"), read("index.toml"));
        }
    }
}

#[test]
fn a_day_that_has_begun_never_changes() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (first, runs) = (setting("PROPTEST_RNG_SEED", 16), setting("PROPTEST_CASES", 8));
    let mut late_deploys = 0;
    for seed in first..first + runs {
        let mut publisher = Publisher::new(seed);
        publisher.log.push(format!("seed {seed}"));
        assert!(publisher.update(None));
        if seed % 8 == 4 {
            // As the first release left it.
            fs::remove_file(publisher.folder.path().join(DAYS_PATH)).unwrap();
        }
        publisher.deploy();
        publisher.played.insert(publisher.today, publisher.offer(publisher.today));
        for _ in 0..10 {
            (0..publisher.random.u8(1..4)).for_each(|_| publisher.edit());
            let from = (publisher.random.u8(0..4) == 0).then(|| publisher.near_day() + Days::new(2));
            let is_updated = publisher.random.u8(0..6) > 0 && publisher.update(from);
            let delay = publisher.random.u64(0..6).saturating_sub(2);
            publisher.wait(delay);
            if is_updated {
                let later = publisher.plan(Timing::soonest(publisher.today)).unwrap();
                // Only a word that was pinned, and has left the list, makes the passing of days a change.
                assert!(
                    later.first_change().is_none() || !publisher.pins.is_empty(),
                    "{:?}",
                    later.first_change()
                );
            }
            if publisher.random.u8(0..4) > 0 {
                late_deploys += u64::from(publisher.deploy());
            }
            let pause = publisher.random.u64(0..3);
            publisher.wait(pause);
        }
    }
    assert!(late_deploys >= runs, "only {late_deploys} deploys came late");
}
