/* Every function of the C library, and every way of misusing one. It is given a piece that tests/bindings/run.py wrote. */

#include <assert.h>
#include <math.h>
#include <string.h>

#include "bestiary.h"

#define OK(call) assert((call) == BESTIARY_STATUS_OK)
#define FAILS(call, status, part) assert((call) == BESTIARY_STATUS_##status && strstr(bestiary_last_error(), part))

int main(int argc, char **argv) {
  uint64_t show, other, hash;
  size_t count;
  float value;
  char text[4096];
  BestiaryCreature moths[2];
  BestiaryEvent events[8];
  assert(argc == 2);

  FAILS(bestiary_open("startr", 0, 1, &show), REFUSED, "did you mean \"starter\"");
  FAILS(bestiary_step(show, 1), BAD_HANDLE, "handle 0");
  FAILS(bestiary_open(NULL, 0, 1, &show), BAD_ARGUMENT, "null");
  FAILS(bestiary_open("\xff", 0, 1, &show), BAD_ARGUMENT, "UTF-8");
  FAILS(bestiary_open(argv[1], 0, 1, NULL), BAD_ARGUMENT, "null");
  OK(bestiary_open(argv[1], 0, 1, &show));

  FAILS(bestiary_read_creatures(show, moths, 1, &count), TOO_SMALL, "2 are needed");
  FAILS(bestiary_read_creatures(show, NULL, 2, &count), BAD_ARGUMENT, "null");
  FAILS(bestiary_place_visitor(show, 7, NAN, 1), BAD_ARGUMENT, "finite");
  OK(bestiary_place_visitor(show, 7, 2, 1));
  OK(bestiary_place_contour(show, 7, (float[]){-0.3f, -0.3f, 0.3f, -0.3f, 0, 0.3f}, 3));
  OK(bestiary_send(show, "all", "ping", 0.5));
  OK(bestiary_step(show, 3));
  OK(bestiary_read_creatures(show, moths, 2, &count));
  assert(count == 2 && moths[0].position[0] == 1 && moths[1].position[1] == 8);
  OK(bestiary_species_name(show, moths[0].species, text, sizeof text, &count));
  assert(!strcmp(text, "moth") && count == 5);
  OK(bestiary_state_name(show, moths[0].species, moths[0].state, text, sizeof text, &count));
  assert(!strcmp(text, "shy"));
  FAILS(bestiary_state_name(show, 0, 99, text, sizeof text, &count), BAD_ARGUMENT, "no state");
  OK(bestiary_read_events(show, events, 8, &count));
  assert(count == 3 && events[0].kind == BESTIARY_EVENT_KIND_STATE && events[0].id == moths[0].id);
  assert(events[2].kind == BESTIARY_EVENT_KIND_CUE && !strcmp(events[2].name, "pong") && events[2].value == 0.5f);
  OK(bestiary_remove_visitor(show, 7));

  uint8_t snapshot[8192];
  size_t length;
  OK(bestiary_snapshot(show, snapshot, sizeof snapshot, &length));
  FAILS(bestiary_tune(show, "moth/body/max_sped", 2), REFUSED, "moth/body/max_speed");
  OK(bestiary_fade_to(show, "fast", 0));
  OK(bestiary_step(show, 2));
  OK(bestiary_knob(show, "moth/body/max_speed", &value));
  assert(value == 3);
  FAILS(bestiary_restore(show, snapshot, length - 9), REFUSED, "damaged");
  OK(bestiary_restore(show, snapshot, length));
  OK(bestiary_knob(show, "moth/body/max_speed", &value));
  assert(value == 1);
  OK(bestiary_reload(show));
  OK(bestiary_problems(show, text, sizeof text, &count));
  assert(count == 1);

  OK(bestiary_close(show));
  OK(bestiary_open(argv[1], 0, 1, &other));
  FAILS(bestiary_hash(show, &hash), BAD_HANDLE, "no open show");
  FAILS(bestiary_close(show), BAD_HANDLE, "no open show");
  OK(bestiary_close(other));
}
