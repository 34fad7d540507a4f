/* bestiary for C and C++. Written by cbindgen from bindings/c/src; docs/guides/embedding.md is its manual. */

#ifndef BESTIARY_H
#define BESTIARY_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

typedef enum {
  BESTIARY_EVENT_KIND_BORN,
  BESTIARY_EVENT_KIND_DIED,
  BESTIARY_EVENT_KIND_STATE,
  BESTIARY_EVENT_KIND_CUE,
} BestiaryEventKind;

/**
 * What every function returns. After any but `BESTIARY_STATUS_OK`, `bestiary_last_error` says what went wrong.
 */
typedef enum {
  BESTIARY_STATUS_OK,
  /**
   * The piece has a mistake, or lacks what was named.
   */
  BESTIARY_STATUS_REFUSED,
  /**
   * The handle is 0, was never given out, or has been closed.
   */
  BESTIARY_STATUS_BAD_HANDLE,
  /**
   * A pointer is null, text is not UTF-8, or an index is out of range.
   */
  BESTIARY_STATUS_BAD_ARGUMENT,
  /**
   * The buffer is too small. The count that is needed has been written.
   */
  BESTIARY_STATUS_TOO_SMALL,
  /**
   * bestiary itself has failed, and this show can only be closed.
   */
  BESTIARY_STATUS_PANICKED,
} BestiaryStatus;

/**
 * A creature. Units are metres and seconds, and z is up.
 */
typedef struct {
  uint32_t id;
  /**
   * For `bestiary_species_name`. A reload may change these two numbers.
   */
  uint16_t species;
  /**
   * The state of its main layer, for `bestiary_state_name`.
   */
  uint16_t state;
  float position[3];
  float velocity[3];
  /**
   * The way that it faces, of length 1.
   */
  float forward[3];
} BestiaryCreature;

typedef struct {
  BestiaryEventKind kind;
  /**
   * The creature's.
   */
  uint32_t id;
  float position[3];
  /**
   * A cue's number.
   */
  float value;
  /**
   * The species that was born or died, the state that was entered, or the cue. It is cut to fit, and ends with a zero.
   */
  char name[68];
} BestiaryEvent;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * What this thread's last failed call said. It lasts until the next one fails.
 */
const char *bestiary_last_error(void);

/**
 * Opens a folder, a species' file or a built-in piece, and writes its handle to `show`. With 0 `threads`, the piece or
 * the machine decides.
 */
BestiaryStatus bestiary_open(const char *piece, uint64_t seed, uint32_t threads, uint64_t *show);

/**
 * Frees a show. Its handle is stale from then on.
 */
BestiaryStatus bestiary_close(uint64_t show);

/**
 * Runs so many ticks, of which there are 30 in a second.
 */
BestiaryStatus bestiary_step(uint64_t show, uint32_t ticks);

/**
 * From the next step a person is here, until they are moved or removed. `key` is your own number for them.
 */
BestiaryStatus bestiary_place_visitor(uint64_t show, uint64_t key, float x, float y);

/**
 * Gives a person an outline. `outline` has an x and a y for each of its `points`, in metres from their position.
 */
BestiaryStatus bestiary_place_contour(uint64_t show, uint64_t key, const float *outline, size_t points);

/**
 * From the next step, that person has left.
 */
BestiaryStatus bestiary_remove_visitor(uint64_t show, uint64_t key);

/**
 * Sends a `message` event to a species, or to "all". A `value` of NaN arrives as nil.
 */
BestiaryStatus bestiary_send(uint64_t show, const char *to, const char *name, double value);

/**
 * Reads a knob, such as "fish/body/max_speed".
 */
BestiaryStatus bestiary_knob(uint64_t show, const char *name, float *value);

/**
 * Sets a knob on the next step.
 */
BestiaryStatus bestiary_tune(uint64_t show, const char *name, float value);

/**
 * Takes the knobs to a preset's values over so many seconds.
 */
BestiaryStatus bestiary_fade_to(uint64_t show, const char *preset, double seconds);

/**
 * Reads the piece's files again. If one is refused, its last good version carries on.
 */
BestiaryStatus bestiary_reload(uint64_t show);

/**
 * Copies a snapshot of the world into `bytes`, and writes its length to `count`.
 */
BestiaryStatus bestiary_snapshot(uint64_t show, uint8_t *bytes, size_t capacity, size_t *count);

/**
 * Goes back to a snapshot. Visitors must then be placed again.
 */
BestiaryStatus bestiary_restore(uint64_t show, const uint8_t *bytes, size_t count);

/**
 * A digest of the whole world, as `bestiary sim --report` gives it.
 */
BestiaryStatus bestiary_hash(uint64_t show, uint64_t *hash);

/**
 * Copies every creature into `creatures`, and writes their number to `count`.
 */
BestiaryStatus bestiary_read_creatures(uint64_t show, BestiaryCreature *creatures, size_t capacity, size_t *count);

/**
 * Copies what has happened between the last two ticks on which the show was read.
 */
BestiaryStatus bestiary_read_events(uint64_t show, BestiaryEvent *events, size_t capacity, size_t *count);

/**
 * Copies the name of a species. Here and wherever text is copied, `count` includes the closing zero.
 */
BestiaryStatus bestiary_species_name(uint64_t show, uint16_t species, char *name, size_t capacity, size_t *count);

/**
 * Copies the name of one of a species' states.
 */
BestiaryStatus bestiary_state_name(uint64_t show,
                                   uint16_t species,
                                   uint16_t state,
                                   char *name,
                                   size_t capacity,
                                   size_t *count);

/**
 * Copies the errors and warnings since the last reload, as the command line shows them.
 */
BestiaryStatus bestiary_problems(uint64_t show, char *text, size_t capacity, size_t *count);

#ifdef __cplusplus
} // extern "C"
#endif // __cplusplus

#endif /* BESTIARY_H */
