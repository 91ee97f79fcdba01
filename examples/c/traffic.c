// Rush Hour in the console, with levels made while it runs. docs/bindings.md says how to build it.
// Usage: traffic [SEED], where the seed is a number.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "blockade.h"

// In the order of BlockadeDir.
static const char *const DIRS[] = {"up", "right", "down", "left"};

// For calls that only a fault in this program could make fail.
static void must(BlockadeStatus status) {
    if (status != BLOCKADE_STATUS_OK) {
        fprintf(stderr, "error: %s\n", blockade_last_message());
        exit(EXIT_FAILURE);
    }
}

static char symbol_at(const BlockadeCarList *cars, size_t x, size_t y, char floor) {
    for (size_t index = 0; index < cars->count; index++) {
        const BlockadeCar *car = &cars->items[index];
        bool across = car->axis == BLOCKADE_AXIS_HORIZONTAL;
        size_t width = across ? car->length : 1, height = across ? 1 : car->length;
        if (x >= car->at.x && x < car->at.x + width && y >= car->at.y && y < car->at.y + height) {
            return (char)('A' + index);
        }
    }
    return floor;
}

static void draw(const BlockadeTrafficPuzzle *puzzle, BlockadeSession *session) {
    const BlockadeState *state;
    must(blockade_session_state(session, &state));
    const BlockadeCarList *cars = &state->traffic.cars;
    for (size_t y = 0; y < puzzle->board.count; y++) {
        const char *row = puzzle->board.items[y];
        printf("  |");
        for (size_t x = 0; row[x] != '\0'; x++) {
            printf(" %c", symbol_at(cars, x, y, row[x]));
        }
        puts(y == cars->items[0].at.y ? "  => exit" : " |");
    }
    blockade_free(state);
}

static void show_hint(BlockadeSession *session) {
    const BlockadeMove *hint;
    must(blockade_session_hint(session, &hint));
    if (hint != NULL) {
        const BlockadeTrafficMove *move = &hint->traffic;
        printf("Try: %c %s %d\n", (char)('A' + move->piece), DIRS[move->dir], move->steps);
    }
    blockade_free(hint);
}

// Reads a move such as "B down 2", or "b d" for one cell.
static bool parse(const char *line, BlockadeTrafficMove *move) {
    char car, way[8], steps[4] = "1";
    if (sscanf(line, " %c %7s %3s", &car, way, steps) < 2 || !isalpha((unsigned char)car)) {
        return false;
    }
    long count = strtol(steps, NULL, 10);
    for (BlockadeDir dir = BLOCKADE_DIR_UP; dir <= BLOCKADE_DIR_LEFT; dir++) {
        if (tolower((unsigned char)way[0]) == DIRS[dir][0] && count > 0 && count <= UINT8_MAX) {
            *move = (BlockadeTrafficMove){(size_t)(toupper(car) - 'A'), dir, (uint8_t)count};
            return true;
        }
    }
    return false;
}

static void obey(const char *line, BlockadeSession *session) {
    BlockadeMove move = {.tag = BLOCKADE_MOVE_TRAFFIC};
    const BlockadeEventList *events = NULL;
    if (strcmp(line, "hint") == 0) {
        show_hint(session);
    } else if (strcmp(line, "undo") == 0) {
        must(blockade_session_undo(session, &events));
    } else if (!parse(line, &move.traffic)) {
        puts("Type a move such as \"B down 2\", or hint, undo or quit.");
    } else if (blockade_session_play(session, &move, &events) != BLOCKADE_STATUS_OK) {
        puts("That car cannot go there.");
    }
    for (size_t index = 0; events != NULL && index < events->count; index++) {
        if (events->items[index].tag == BLOCKADE_EVENT_WON) {
            uint8_t stars;
            must(blockade_session_stars(session, &stars));
            printf("Solved, with %d of 3 stars!\n\n", stars);
        }
    }
    blockade_free(events);
}

// Plays one level, and says whether the player stayed to win it.
static bool play(const BlockadeLevel *level) {
    BlockadeSession *session;
    must(blockade_session_new(level->json, NULL, &session));
    printf("%s: get car A to the exit. Par is %zu.\n", level->traffic->name, level->traffic->rating->moves);
    bool won = false;
    while (!won) {
        char line[80];
        draw(&level->traffic->puzzle, session);
        printf("> ");
        fflush(stdout);
        if (fgets(line, sizeof line, stdin) == NULL || strncmp(line, "quit", 4) == 0) {
            break;
        }
        line[strcspn(line, "\r\n")] = '\0';
        obey(line, session);
        must(blockade_session_is_won(session, &won));
    }
    blockade_free(session);
    return won;
}

int main(int count, char **arguments) {
    unsigned long seed = count > 1 ? strtoul(arguments[1], NULL, 10) : (unsigned long)time(NULL);
    char recipe[160];
    snprintf(recipe, sizeof recipe,
             "{\"seed\": %lu, \"sections\": [{\"family\": \"traffic\", \"difficulty\": \"easy\", "
             "\"curve\": \"flat\"}]}",
             seed);
    BlockadeGenerator *generator;
    must(blockade_generator_new(recipe, &generator));
    puts("Type a move such as \"B down 2\", or hint, undo or quit.\n");
    for (bool stays = true; stays;) {
        const BlockadeLevel *level;
        must(blockade_generator_next_level(generator, &level));
        stays = play(level);
        blockade_free(level);
    }
    blockade_free(generator);
    return EXIT_SUCCESS;
}
