/* Steps a piece as a host program would, and prints its hash and the milliseconds that a step and a read take.
 *
 *   example PIECE TICKS [THREADS] */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bestiary.h"

static void check(BestiaryStatus status) {
  if (status != BESTIARY_STATUS_OK) {
    fprintf(stderr, "%s\n", bestiary_last_error());
    exit(EXIT_FAILURE);
  }
}

static double milliseconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  if (argc < 3) {
    fprintf(stderr, "usage: example PIECE TICKS [THREADS]\n");
    return EXIT_FAILURE;
  }
  uint64_t show, hash;
  int ticks = atoi(argv[2]);
  check(bestiary_open(argv[1], 1, argc > 3 ? (uint32_t)atoi(argv[3]) : 0, &show));

  BestiaryCreature *creatures = NULL;
  size_t capacity = 0, count = 0;
  double start = milliseconds();
  for (int tick = 0; tick < ticks; tick++) {
    /* Here you would call bestiary_place_visitor for each person that your tracker sees. */
    check(bestiary_step(show, 1));
    BestiaryStatus status = bestiary_read_creatures(show, creatures, capacity, &count);
    if (status == BESTIARY_STATUS_TOO_SMALL) {
      free(creatures);
      creatures = calloc(capacity = count * 2, sizeof *creatures);
      status = bestiary_read_creatures(show, creatures, capacity, &count);
    }
    check(status);
    /* And here you would draw creatures[0] to creatures[count - 1]. */
  }
  double each = (milliseconds() - start) / ticks;

  check(bestiary_hash(show, &hash));
  printf("%016" PRIx64 " %zu %.4f\n", hash, count, each);
  free(creatures);
  check(bestiary_close(show));
  return EXIT_SUCCESS;
}
