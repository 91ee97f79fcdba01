// Replays the traces, and holds the typed state to each step.
#include "cases.h"

static size_t count_of(const cJSON *list) {
    return (size_t)cJSON_GetArraySize(list);
}

static const cJSON *item(const cJSON *list, size_t index) {
    return cJSON_GetArrayItem(list, (int)index);
}

static bool is_cell(const cJSON *pair, BlockadeCell cell) {
    return item(pair, 0)->valueint == cell.x && item(pair, 1)->valueint == cell.y;
}

static void check_same_cells(const cJSON *expected, BlockadeCellList cells) {
    size_t found = 0;
    for (size_t index = 0; index < cells.count; index++) {
        for (size_t other = 0; other < count_of(expected); other++) {
            found += is_cell(item(expected, other), cells.items[index]);
        }
    }
    CHECK(found == cells.count && found == count_of(expected));
}

static void check_ice(const cJSON *step, const BlockadeIceState *state, const BlockadeIcePuzzle *puzzle) {
    const cJSON *first_blocks = member(step, "first_blocks"), *on = member(step, "on");
    CHECK(count_of(first_blocks) == state->pieces.count);
    for (size_t index = 0; index < state->pieces.count; index++) {
        CHECK(is_cell(item(first_blocks, index), state->pieces.items[index].items[0]));
    }
    CHECK(state->parts.count == puzzle->circuit.parts.count);
    for (size_t index = 0; index < state->parts.count; index++) {
        bool listed = false;
        for (size_t other = 0; other < count_of(on); other++) {
            listed |= strcmp(item(on, other)->valuestring, puzzle->circuit.parts.items[index].id) == 0;
        }
        CHECK(state->parts.items[index].on == listed);
    }
    check_same_cells(member(step, "gems"), state->gems);
    check_same_cells(member(step, "broken"), state->broken);
}

static bool has_in_stock(const cJSON *step, const char *part, size_t count) {
    const cJSON *listed = member(member(step, "stock"), part);
    return count == (listed == NULL ? 0 : (size_t)listed->valueint);
}

static void check_state(const cJSON *step, BlockadeSession *session, const BlockadeLevel *level) {
    const BlockadeState *state;
    bool won;
    DO(blockade_session_is_won(session, &won));
    CHECK(won == (bool)cJSON_IsTrue(member(step, "won")));
    DO(blockade_session_state(session, &state));
    if (state->tag == BLOCKADE_STATE_ICE) {
        check_ice(step, &state->ice, &level->ice->puzzle);
    } else if (state->tag == BLOCKADE_STATE_TRAFFIC) {
        CHECK(count_of(member(step, "cars")) == state->traffic.cars.count);
        for (size_t index = 0; index < state->traffic.cars.count; index++) {
            CHECK(is_cell(item(member(step, "cars"), index), state->traffic.cars.items[index].at));
        }
    } else {
        const BlockadeInventory *stock = &state->wire.stock;
        CHECK(has_in_stock(step, "straight", stock->straight) && has_in_stock(step, "curve", stock->curve));
        CHECK(has_in_stock(step, "and", stock->and_) && has_in_stock(step, "not", stock->not_));
        CHECK((state->wire.fault == NULL) == won);
    }
    FREE(state);
}

static void replay(const char *json, const cJSON *steps) {
    BlockadeSession *session;
    const BlockadeLevel *level;
    const cJSON *step;
    DO(blockade_session_new(json, "{\"past_win\": true}", &session));
    DO(blockade_session_level(session, &level));
    cJSON_ArrayForEach(step, steps) {
        bool illegal = member(step, "illegal") != NULL;
        if (member(step, "move") != NULL) {
            const BlockadeEventList *events;
            char *move = cJSON_PrintUnformatted(member(step, "move"));
            BlockadeStatus status = blockade_session_play_json(session, move, &events);
            CHECK(status == (illegal ? BLOCKADE_STATUS_ILLEGAL_MOVE : BLOCKADE_STATUS_OK));
            FREE(events);
            free(move);
        }
        if (!illegal) {
            check_state(step, session, level);
        }
    }
    FREE(level);
    FREE(session);
}

int main(void) {
    size_t count = 0;
    for (char *line = strtok(fixture("traces.jsonl"), "\n"); line != NULL; line = strtok(NULL, "\n")) {
        static char level[1 << 16];
        cJSON *trace = cJSON_Parse(line);
        const char *family = cJSON_GetStringValue(member(trace, "family"));
        char *puzzle = cJSON_PrintUnformatted(member(trace, "puzzle"));
        snprintf(level, sizeof level, "{\"%s\": {\"puzzle\": %s}}", family ? family : "ice", puzzle);
        replay(level, member(trace, "steps"));
        replay(level, member(trace, "wander"));
        free(puzzle);
        cJSON_Delete(trace);
        count++;
    }
    CHECK(count > 300 && blockade_unfreed() == 0);
}
