// The C side of run.py, which says what is measured.
#include <time.h>

#include "../c/tests/check.h"

enum { REPEATS = 200 };

static double cpu_microseconds(void) {
    return (double)clock() * 1e6 / CLOCKS_PER_SEC;
}

static double time_plays(BlockadeSession *session, const BlockadeMoveList *way, bool hinted) {
    const BlockadeEventList *events;
    const BlockadeMove *hint;
    double start = cpu_microseconds();
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        DO(blockade_session_reset(session, &events));
        FREE(events);
        for (size_t index = 0; index < way->count; index++) {
            if (hinted) {
                DO(blockade_session_hint(session, &hint));
                FREE(hint);
            }
            DO(blockade_session_play(session, &way->items[index], &events));
            FREE(events);
        }
    }
    return cpu_microseconds() - start;
}

int main(int count, char **arguments) {
    const BlockadePack *pack;
    CHECK(count == 2);
    DO(blockade_generate(arguments[1], "{\"threads\": 1}", &pack));
    FREE(pack);
    double start = cpu_microseconds();
    DO(blockade_generate(arguments[1], "{\"threads\": 1}", &pack));
    double generation = cpu_microseconds() - start, plain = 0, hinted = 0;
    size_t moves = 0;
    for (size_t index = 0; index < 20; index++) {
        BlockadeSession *session;
        const BlockadeMoveList *way;
        DO(blockade_session_new(pack->levels.items[index].json, NULL, &session));
        DO(blockade_session_way_to_win(session, &way));
        moves += way->count * REPEATS;
        plain += time_plays(session, way, false);
        hinted += time_plays(session, way, true);
        FREE(way);
        FREE(session);
    }
    FREE(pack);
    printf("%f %f %f %zu\n", generation, plain, hinted, moves);
}
