// Making, reading, judging and playing levels.
#include "check.h"

static void a_recipe_gives_the_commands_bytes(const BlockadePack *pack) {
    const char *text;
    const BlockadeLoaded *loaded;
    DO(blockade_write_pack(pack->json, "ron", NULL, &text));
    SAME(text, fixture("pack.ron"));
    SAME(blockade_json(pack), pack->json);
    DO(blockade_read_pack(text, &loaded));
    CHECK(loaded->pack.levels.count == 8 && loaded->warnings.count == 0);
    SAME(loaded->pack.levels.items[7].json, pack->levels.items[7].json);
    FREE(loaded);
    FREE(text);
}

static void every_way_to_generate_agrees(const BlockadePack *pack) {
    const char *recipe;
    BlockadeGenerator *generator;
    BlockadeProgress progress;
    const BlockadePack *stepped;
    DO(blockade_read_recipe(pack->recipe, &recipe));
    DO(blockade_generator_new(recipe, &generator));
    for (bool more = true; more;) {
        DO(blockade_generator_step(generator, &more));
    }
    DO(blockade_generator_progress(generator, &progress));
    CHECK(progress.done == 8 && progress.total == 8);
    DO(blockade_generator_finish(generator, NULL, &stepped));
    FREE(generator);
    SAME(stepped->json, pack->json);
    FREE(stepped);

    const BlockadeLevel *level;
    DO(blockade_generate_level(recipe, 1, &level));
    SAME(level->ice->id, pack->levels.items[1].ice->id);
    FREE(level);
    DO(blockade_generator_new(recipe, &generator));
    DO(blockade_generator_next_level(generator, &level));
    SAME(level->ice->id, pack->levels.items[0].ice->id);
    FREE(level);
    FREE(generator);
    FREE(recipe);

    const BlockadeDepartureList *departures;
    DO(blockade_generator_revising(pack->json, "{\"replace\": [8]}", &generator));
    DO(blockade_generator_departures(generator, &departures));
    CHECK(departures->count == 1 && departures->items[0].number == 8);
    FREE(departures);
    FREE(generator);
}

static void results_are_typed(const BlockadePack *pack) {
    const BlockadeLevel *level = &pack->levels.items[0];
    const BlockadeIceLevel *ice = level->ice;
    CHECK(level->traffic == NULL && level->wire == NULL && ice->meta[0] == '\0');
    CHECK(ice->puzzle.circuit.parts.count > 1 && strspn(ice->puzzle.board.items[0], ".#") > 2);
    CHECK(pack->levels.items[7].wire->puzzle.inventory.not_ > 0);

    const BlockadeSolved *solved;
    const BlockadeRated *rated;
    const BlockadeVerdictList *verdicts;
    DO(blockade_solve(level->json, NULL, NULL, &solved));
    CHECK(*solved->moves == ice->solution.count && solved->solution.items[0].tag == BLOCKADE_MOVE_ICE);
    DO(blockade_rate(level->json, NULL, &rated));
    CHECK(*rated->score == ice->rating->score && *rated->tight && rated->routes == NULL);
    DO(blockade_verify(pack->json, NULL, &verdicts));
    CHECK(verdicts->count == 8 && verdicts->items[7].ok);
    FREE(solved);
    FREE(rated);
    FREE(verdicts);

    const char *code, *id;
    const BlockadeLevel *bare, *proven;
    DO(blockade_level_code(level->json, &code));
    DO(blockade_level_from_code(code, &bare));
    DO(blockade_level_id(bare->json, &id));
    DO(blockade_prove(bare->json, NULL, &proven));
    SAME(id, ice->id);
    CHECK(bare->ice->rating == NULL && proven->ice->rating->score == ice->rating->score);
    FREE(code);
    FREE(id);
    FREE(bare);
    FREE(proven);
}

static void a_playtest_measures_and_reorders_as_the_command_does(const BlockadePack *pack) {
    const char *plays = fixture("plays.csv"), *text;
    const BlockadePlaytested *tested;
    const BlockadePack *reordered;
    GIVES(BAD_INPUT, blockade_playtest(pack->json, NULL, 1, NULL, &tested));
    DO(blockade_playtest(pack->json, &plays, 1, NULL, &tested));
    CHECK(tested->report.players == 9 && tested->report.levels.items[0].measured != NULL);
    DO(blockade_reorder_as_measured(tested->pack.json, &reordered));
    DO(blockade_write_pack(reordered->json, "json", NULL, &text));
    SAME(text, fixture("reordered.json"));
    FREE(text);
    FREE(reordered);
    FREE(tested);
}

static void hints_win_and_can_be_undone_and_resumed(const BlockadeLevel *level) {
    BlockadeSession *session;
    const BlockadeMove *hint;
    const BlockadeEventList *events;
    int32_t par, distance;
    uint8_t stars;
    DO(blockade_session_new(level->json, NULL, &session));
    DO(blockade_session_par(session, &par));
    for (int32_t left = par; left > 0; left--) {
        DO(blockade_session_distance(session, &distance));
        DO(blockade_session_hint(session, &hint));
        DO(blockade_session_play(session, hint, &events));
        CHECK(distance == left);
        CHECK((events->items[events->count - 1].tag == BLOCKADE_EVENT_WON) == (left == 1));
        CHECK(hint->tag != BLOCKADE_MOVE_TRAFFIC || events->items[0].slid.steps == hint->traffic.steps);
        FREE(hint);
        FREE(events);
    }
    DO(blockade_session_hint(session, &hint));
    DO(blockade_session_stars(session, &stars));
    CHECK(par > 0 && hint == NULL && stars == 3);
    DO(blockade_session_undo(session, &events));
    CHECK(events->count > 0);
    FREE(events);

    const char *saved;
    bool won;
    DO(blockade_session_save(session, &saved));
    FREE(session);
    DO(blockade_session_resume(saved, &session));
    DO(blockade_session_redo(session, &events));
    DO(blockade_session_is_won(session, &won));
    CHECK(won);
    FREE(events);
    FREE(saved);
    FREE(session);
}

int main(void) {
    const BlockadePack *pack;
    DO(blockade_generate(fixture("recipe.json"), NULL, &pack));
    a_recipe_gives_the_commands_bytes(pack);
    every_way_to_generate_agrees(pack);
    results_are_typed(pack);
    a_playtest_measures_and_reorders_as_the_command_does(pack);
    for (size_t index = 0; index < pack->levels.count; index++) {
        hints_win_and_can_be_undone_and_resumed(&pack->levels.items[index]);
    }
    CHECK(blockade_unfreed() == 1);
    FREE(pack);
    CHECK(blockade_unfreed() == 0);
}
