//! Tables of results, as people save them.

use blockade_gen::difficulty::{Plays, Playtest};
use blockade_gen::formats::{ReadError, read_results};
use blockade_gen::{Pack, PackLevel};

use super::simulation::pack;

/// Reads a table in which `@1` and `@2` stand for the ids of those levels.
fn read(pack: &Pack, table: &str) -> Result<(Playtest, Vec<String>), ReadError> {
    let id = |index: usize| pack.levels[index].id().to_string();
    let table = table.replace("@1", &id(0)).replace("@2", &id(1));
    let mut plays = Plays::default();
    let warnings = read_results(&table.replace("@ONE", &id(0).to_uppercase()), &mut plays)?;
    Ok((Playtest::new(pack, plays, 1), warnings.iter().map(ToString::to_string).collect()))
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let pack = pack(2);
    let clean = "player,id,seconds,solved\nAda,@1,12.5,true\nAda,@2,65,false\nBo,@1,30,true\n";
    let clean = read(&pack, clean).unwrap();
    assert_eq!((clean.0.plays, clean.0.players, clean.0.levels[1].wins), (3, 2, 0));
    for table in [
        "\u{feff}Solved;ID;Seconds;PLAYER\r\nTRUE;@ONE;12,5;Ada\r\n;;;\r\nFALSE;@2;65;Ada\r\n\r\nWAHR;@1;30,0;Bo",
        "sep=;\nPlays of week 3\n\nplayer;id;seconds;solved;;\nAda;@1;12.5;1;;\nAda;@2;65;0\nBo;@1;30;1\n",
        "note\tplayer\tid\tseconds\tsolved\n\"a\tb\nc\"\tAda\t@1\t12.5\tyes\n\tAda\t@2\t1:05\tno\n\tBo\t@1\t30\ty\n",
        "\"player\",\"id\",\"seconds\",\"solved\",\"moves\",\"hints\"\rAda,\"=\"\"@1\"\"\",\"12,5\",True,9,0\rAda,'@2,65,False,,\rBo,@1,30,1.0,NA,NA\r",
        "player, id, seconds, solved\nAda, @1, 12.5, 1\n\u{feff}id,player,solved,seconds\n@2,Ada,0,65\n@1,Bo,1,30\n",
    ] {
        assert_eq!(read(&pack, table).as_ref(), Ok(&clean), "{table}");
    }
}

#[test]
fn plays_of_other_levels_are_counted_and_left_out() {
    let table = "player,id,seconds,solved\nAda,@1,9,1\nAda,00000000deadbeef,9,1\nBo,1.23457E+15,9,1\nTotal,,27,3\n";
    let (playtest, warnings) = read(&pack(2), table).unwrap();
    assert_eq!((playtest.plays, playtest.strays, playtest.players), (1, 1, 1));
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(
        warning.starts_with("line 4: ") && warning.contains("rounded") && warning.ends_with(": 2")
    );
}

#[test]
fn a_fault_is_named_with_its_line() {
    let pack = pack(2);
    for (rows, expected) in [
        ("\nAda,@1,soon,1", "line 4: `seconds` is \"soon\""),
        ("Ada,@1,5,1\r\nAda,@2,-5,1", "line 4: `seconds` is \"-5\""),
        ("Ada,@1,,1", "line 3: `seconds` is empty"),
        ("Ada,@1,5,maybe", "line 3: `solved` is \"maybe\""),
        ("Ada,@1,5", "line 3: `solved` is empty"),
        (",@1,5,1", "line 3: `player` is empty"),
        ("Ada,@1,5,1,1", "line 3: the row has more cells than the header"),
    ] {
        let fault =
            read(&pack, &format!("Week 3\nplayer,id,seconds,solved\n{rows}\n")).unwrap_err();
        assert!(fault.to_string().starts_with(expected), "{fault}");
    }
    let fault = |table| read(&pack, table).unwrap_err().to_string();
    assert!(fault("player,id,time,solved\n").starts_with("line 1: there is no column `seconds`"));
    assert!(fault("Ada,@1,5,1\n").starts_with("it has no header"));
}
