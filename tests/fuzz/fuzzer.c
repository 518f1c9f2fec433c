/* libFuzzer's way in. build-aux/fuzz runs it, with the reader's name in FUZZ_READER and its corpus in
 * FUZZ_CORPUS.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <locale.h>

#include "fuzz.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length);
size_t LLVMFuzzerCustomMutator (guint8 *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate (guint8 *bytes, size_t length, size_t room);

static const FuzzReader *reader = fuzz_readers;

static void
write_samples (const char *corpus)
{
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func (g_free);

  reader->gather (samples);
  for (guint i = 0; i < samples->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/sample-%u", corpus, i);

      g_assert_true (g_file_set_contents (path, samples->pdata[i], -1, NULL));
    }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  while (reader->name != NULL && g_strcmp0 (reader->name, g_getenv ("FUZZ_READER")) != 0)
    reader++;
  if (reader->name == NULL)
    g_error ("FUZZ_READER names no reader");
  if (g_getenv ("FUZZ_CORPUS") != NULL)
    write_samples (g_getenv ("FUZZ_CORPUS"));
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length)
{
  fuzz_run (reader, bytes, length);
  return 0;
}

size_t
LLVMFuzzerCustomMutator (guint8 *bytes, size_t length, size_t room, unsigned seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new_len ((const char *) bytes, (gssize) length);

  if (fuzz_pick (random, 3) == 0)
    return LLVMFuzzerMutate (bytes, length, room);

  fuzz_mutate (text, random);
  length = MIN (text->len, room);
  memcpy (bytes, text->str, length);
  return length;
}
