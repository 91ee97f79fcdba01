// The cases of tests/data/api, which every binding runs.
#include "cases.h"

static bool is_call(const cJSON *test, const char *name) {
    return strcmp(member(test, "call")->valuestring, name) == 0;
}

// Parses and frees a result.
static cJSON *parsed(const void *result) {
    cJSON *json = result == NULL ? cJSON_CreateNull() : cJSON_Parse(blockade_json(result));
    FREE(result);
    return json;
}

static cJSON *last_error(void) {
    const BlockadeErrorInfo *error;
    DO(blockade_last_error(&error));
    return parsed(error);
}

static void recipes(void) {
    cJSON *all = cJSON_Parse(fixture("recipes.json"));
    CHECK(cJSON_GetArraySize(all) > 0);
    for (int index = 0; index < cJSON_GetArraySize(all); index++) {
        char name[32], *recipe = cJSON_PrintUnformatted(cJSON_GetArrayItem(all, index));
        const BlockadePack *pack;
        const char *text;
        snprintf(name, sizeof name, "pack-%d.ron", index);
        DO(blockade_generate(recipe, NULL, &pack));
        DO(blockade_write_pack(pack->json, "ron", NULL, &text));
        SAME(text, fixture(name));
        FREE(text);
        FREE(pack);
        free(recipe);
    }
    cJSON_Delete(all);
}

static void refusal(const cJSON *test) {
    const BlockadePack *pack;
    const BlockadeLoaded *loaded;
    const BlockadeLevel *level;
    BlockadeSession *session;
    const char *text = member(test, "with")->valuestring;
    char *json = cJSON_PrintUnformatted(member(test, "with"));
    BlockadeStatus status = is_call(test, "generate")    ? blockade_generate(json, NULL, &pack)
                            : is_call(test, "session")   ? blockade_session_new(json, NULL, &session)
                            : is_call(test, "read_pack") ? blockade_read_pack(text, &loaded)
                                                         : blockade_level_from_code(text, &level);
    cJSON *error = last_error();
    CHECK(status != BLOCKADE_STATUS_OK && cJSON_Compare(member(error, "kind"), member(test, "kind"), true));
    CHECK(member(test, "field") == NULL || cJSON_Compare(member(error, "field"), member(test, "field"), true));
    CHECK(strstr(blockade_last_message(), member(test, "says")->valuestring) != NULL);
    cJSON_Delete(error);
    free(json);
}

// If the case is this call, which stores a `type` in `got`, returns `json`.
#define ANSWER(name, type, json)                     \
    if (is_call(test, #name)) {                      \
        type got;                                    \
        DO(blockade_session_##name(session, &got));  \
        return json;                                 \
    }

static cJSON *number_from(int least, int number) {
    return number < least ? cJSON_CreateNull() : cJSON_CreateNumber(number);
}

static cJSON *answer(BlockadeSession *session, const cJSON *test) {
    ANSWER(state, const BlockadeState *, parsed(got))
    ANSWER(legal_moves, const BlockadeMoveList *, parsed(got))
    ANSWER(history, const BlockadeMoveList *, parsed(got))
    ANSWER(way_to_win, const BlockadeMoveList *, parsed(got))
    ANSWER(hint, const BlockadeMove *, parsed(got))
    ANSWER(rating, const BlockadeRating *, parsed(got))
    ANSWER(undo, const BlockadeEventList *, parsed(got))
    ANSWER(redo, const BlockadeEventList *, parsed(got))
    ANSWER(reset, const BlockadeEventList *, parsed(got))
    ANSWER(can_undo, bool, cJSON_CreateBool(got))
    ANSWER(can_redo, bool, cJSON_CreateBool(got))
    ANSWER(is_won, bool, cJSON_CreateBool(got))
    ANSWER(is_stuck, bool, cJSON_CreateBool(got))
    ANSWER(moves, size_t, number_from(0, (int)got))
    ANSWER(distance, int32_t, number_from(0, got))
    ANSWER(par, int32_t, number_from(0, got))
    ANSWER(stars, uint8_t, number_from(1, got))
    if (is_call(test, "save")) {
        const char *saved;
        DO(blockade_session_save(session, &saved));
        cJSON *json = cJSON_Parse(saved);
        FREE(saved);
        return json;
    }
    CHECK(is_call(test, "play"));
    const BlockadeEventList *events;
    char *move = cJSON_PrintUnformatted(member(test, "with"));
    BlockadeStatus status = blockade_session_play_json(session, move, &events);
    free(move);
    return status == BLOCKADE_STATUS_OK ? parsed(events) : last_error();
}

static void game(cJSON *record) {
    const BlockadeLevel *level;
    BlockadeSession *session;
    const cJSON *test;
    DO(blockade_level_from_code(member(record, "code")->valuestring, &level));
    DO(blockade_session_new(level->json, NULL, &session));
    cJSON_ArrayForEach(test, member(record, "calls")) {
        cJSON *got = answer(session, test);
        CHECK(cJSON_Compare(got, member(test, member(test, "fails") ? "fails" : "gives"), true));
        cJSON_Delete(got);
    }
    FREE(session);
    FREE(level);
    cJSON_Delete(record);
}

int main(void) {
    recipes();
    cJSON *refusals = cJSON_Parse(fixture("refusals.json"));
    const cJSON *test;
    CHECK(cJSON_GetArraySize(refusals) > 0);
    cJSON_ArrayForEach(test, refusals) {
        refusal(test);
    }
    cJSON_Delete(refusals);
    for (const char *line = strtok(fixture("sessions.jsonl"), "\n"); line != NULL; line = strtok(NULL, "\n")) {
        game(cJSON_Parse(line));
    }
    CHECK(blockade_unfreed() == 0);
}
