use super::*;

fn expand(affixes: &[u8], dictionary: &[u8]) -> Result<String> {
    expand_for(&Filter::default(), affixes, dictionary)
}

fn expand_for(filter: &Filter<'_>, affixes: &[u8], dictionary: &[u8]) -> Result<String> {
    let read = List { file: "x.dic".into(), bytes: dictionary.into(), affixes: Some(affixes.into()) }
        .words(filter)?;
    let mut words = Vec::from_iter(read.lines.lines());
    words.sort();
    Ok(words.join(" "))
}

/// Both files are written with `;` for a line break.
#[track_caller]
fn check(affixes: &str, dictionary: &str, expected: Result<&str, &str>) {
    let (affixes, dictionary) = (affixes.replace("; ", "\n"), dictionary.replace("; ", "\n"));
    let found = expand(affixes.as_bytes(), dictionary.as_bytes()).map_err(|error| error.to_string());
    assert_eq!(found.as_deref().map_err(String::as_str), expected);
}

#[test]
fn suffixes_follow_their_conditions() {
    let plurals = "SET UTF-8; SFX S Y 3; SFX S 0 s [aeiou]; SFX S z ces z; SFX S ón ones [^a]ón";
    check(plurals, "3; casa/S po:noun; luz/S\tfeminine; avión/S", Ok("aviones avión casa casas luces luz"));
}

#[test]
fn prefixes_and_suffixes_combine_only_if_both_allow_it() {
    let affixes = "PFX U Y 1; PFX U 0 un .; PFX R N 1; PFX R 0 re .; SFX S Y 1; SFX S 0 s .";
    check(affixes, "1; pack/URS", Ok("pack packs repack unpack unpacks"));
}

#[test]
fn an_affix_can_grant_another() {
    let affixes = "SFX A Y 1; SFX A 0 er/SU .; SFX S Y 1; SFX S 0 s .; PFX U Y 1; PFX U 0 un .; PFX R Y 1; PFX R 0 re/S .";
    check(affixes, "2; do/A; run/R", Ok("doer doers rerun reruns run undoer undoers"));
}

#[test]
fn flags_come_in_every_notation() {
    check("FLAG long; SFX ab Y 1; SFX ab 0 s", "2; cat/xyab; dog/xaby", Ok("cat cats dog"));
    check("FLAG num; SFX 12 Y 1; SFX 12 0 s", "2; cat/3,12; dog/1,2", Ok("cat cats dog"));
    check("AF 2; AF X; AF XS # plural; SFX S Y 1; SFX S 0 s", "2; cat/2; dog/1", Ok("cat cats dog"));
}

#[test]
fn pieces_of_words_are_not_words() {
    let affixes =
        "NEEDAFFIX n; ONLYINCOMPOUND c; FORBIDDENWORD f; SFX S Y 1; SFX S 0 s .; SFX J Y 1; SFX J 0 e/c .";
    check(affixes, "4; pant/nS; geo/cS; sheep/SJ; sheeps/f", Ok("pants sheep"));
    check(
        "CIRCUMFIX x; PFX G Y 1; PFX G 0 ge/x .; SFX T Y 1; SFX T en t/xG en",
        "1; sagen/T",
        Ok("gesagt sagen"),
    );
}

#[test]
fn capitals_mark_names_except_in_german() {
    check("", "4; Lima; ONU; casa; mesa; silla; sofa", Ok("casa mesa silla sofa"));
    check("CHECKSHARPS", "4; Haus; ABC; gehen; laufen; sehen; und", Ok("gehen haus laufen sehen und"));
}

#[test]
fn the_affix_file_sets_the_encoding() {
    let words = expand(b"SET KOI8-R\nSFX A Y 1\nSFX A 0 \xc1 .", b"1\r\n\xc4\xcf\xcd/A\r\n");
    assert_eq!(words.as_deref(), Ok("дом дома"));
}

#[test]
fn faults_name_their_file_and_line() {
    check("SET ISCII", "1; cat", Err("x.aff: unknown encoding \"ISCII\""));
    check(
        "SFX S Y 1; SFX S 0 s .; SFX S 0 es .",
        "",
        Err("x.aff:3: flag S has more rules than its header says"),
    );
}

#[test]
fn a_bad_entry_is_skipped_and_counted() {
    check("AF 1; AF S", "2; cat/2; dog/1", Ok("dog"));
    let (bytes, affixes) = (&b"4\n\"A/S\"/1\nc\\/o\nk\xf8d\nhund/1"[..], &b"SET UTF-8\nFLAG num"[..]);
    let list = List { file: "x.dic".into(), bytes: bytes.into(), affixes: Some(affixes.into()) };
    let read = list.words(&Filter::default()).unwrap();
    assert_eq!(read.lines, "hund\n");
    assert!(
        read.dropped.to_string().contains("2 with flags or bytes that can't be read"),
        "{}",
        read.dropped
    );
}

#[test]
fn a_flag_is_a_byte_unless_the_file_says_otherwise() {
    let affixes = b"SET UTF-8\nSFX \xe9 Y 1\nSFX \xe9 0 s\nSFX \xa0 Y 1\nSFX \xa0 0 \xc3\xa9";
    assert_eq!(expand(affixes, b"2\ncat/\xe9\ndog/\xa0").as_deref(), Ok("cat cats dog dogé"));
    let rules = "SFX é Y 1; SFX é 0 s; SFX è Y 1; SFX è 0 e";
    check(&format!("SET UTF-8; FLAG UTF-8; {rules}"), "1; cat/é", Ok("cat cats"));
    check(&format!("SET ISO8859-1; {rules}"), "1; cat/é", Ok("cat cats"));
    check(&format!("SET UTF-8; FLAG long; {rules}"), "1; cat/é", Ok("cat cats"));
}

#[test]
fn ignored_characters_leave_stems_and_affixes() {
    check("SET UTF-8; SFX S Y 1; SFX S 0 s· t; IGNORE ·x", "1; c·atx/S", Ok("cat cats"));
}

#[test]
fn the_language_says_whether_nouns_have_capitals() {
    let words = |language| expand_for(&Filter { language, ..Filter::default() }, b"", b"3\nHaus\nBaum\nund");
    assert_eq!(["cs", "de-CH"].map(|tag| words(tag).unwrap()), ["und", "baum haus und"]);
}

#[test]
fn what_is_never_suggested_is_no_answer() {
    let words = |filter| {
        expand_for(&filter, b"NOSUGGEST !\nSFX S Y 1\nSFX S 0 s", b"3\ndarn/S!\ndarns\ncat").unwrap()
    };
    assert_eq!(words(Filter::default().for_answers(&[])), "cat");
    assert_eq!(words(Filter::default()), "cat darn darns");
}

#[test]
fn only_forms_that_stay_too_long_go_unmade() {
    let affixes = b"SFX A Y 1\nSFX A 0 ation/B\nSFX B Y 1\nSFX B ation s/P\nPFX P Y 1\nPFX P inf f";
    let words =
        |lengths| expand_for(&Filter { lengths, ..Filter::default() }, affixes, b"1\ninform/A").unwrap();
    assert_eq!([&[5][..], &[7]].map(words), ["forms", "informs"]);
}
