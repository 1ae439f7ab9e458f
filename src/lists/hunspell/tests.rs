use std::path::Path;

use super::*;

fn expand(affixes: &[u8], dictionary: &[u8]) -> Result<String> {
    let mut words = List::parse(Path::new("x.dic"), dictionary, Some(affixes))?.any_words().words;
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
    check("AF 1; AF S", "1; cat/2", Err("x.dic:2: the affix file has no alias \"2\""));
}
