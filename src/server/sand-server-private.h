/* What the server's parts tell each other, and nobody else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-commitment.h"
#include "sand-listener.h"
#include "sand-page-files.h"
#include "sand-page-json.h"
#include "sand-private-file.h"
#include "sand-rate.h"
#include "sand-seats.h"
#include "sand-server.h"

#define SAND_UMPIRE_LINK "umpire"
#define SAND_TABLE_LINK "table"
/* Of one link's requests that have ended. */
#define SAND_MOST_ENDED_SHOWN 50

struct _SandServer
{
  GObject parent_instance;

  SandSave *save;
  SandGame *game;
  gboolean held, reached;

  SandListener *listener; /* NULL unless it is running */
  char *address;          /* that it has, or last had; may be NULL */
  guint16 port;
  char *origin;          /* "http://ADDRESS:PORT", while it is running */
  GHashTable *strangers; /* from an address to the SandRate of what it sends without a token */

  GHashTable *links; /* by id, with those of seats that have gone */
  GListStore *seats;
  GPtrArray *unseated; /* the tokens of the last game's seats that this one lacks */
  char *game_name;     /* tells this game from others that have had the same links */
  char *phase;         /* a name for the present one, or NULL until it is next needed */

  GHashTable *steps;   /* each that has a key, by the id that its request would have */
  GPtrArray *requests; /* each SandQueuedRequest that is remembered, as they came or ended */
  GListStore *queue;   /* those that are committed */
  guint resuming;      /* the source that takes those that were held */

  SandPrivateFile *file; /* NULL while the game has none */
  char *game_path;       /* that it is named for */
  guint revision;        /* counts the changes to what it keeps */
  gboolean unwritten;    /* there is a change that the file has not been given */
  GPtrArray *unsaved;    /* the messages whose replies wait for the disk */

  GPtrArray *feeds;
  guint pushing, going_over, heartbeat; /* sources */
  GHashTable *maps;                     /* by audience */
};

struct _SandLink
{
  GObject parent_instance;

  SandServer *server; /* which owns it; NULL once that has gone */
  char *id, *name, *url;
  char *token;      /* NULL until the server is first started */
  char *token_side; /* the id of the side that its seat was on then, or NULL */
  SandLinkMode mode;
  char *done_in; /* the name of a phase, or NULL */
  gboolean done;

  gboolean in_use; /* FALSE for a seat that has gone */
  SandSide *side;
  SandView *view; /* NULL until it is needed */
  guint n_streams;
  SandRate calls;
};

typedef enum
{
  SAND_QUEUED_HELD, /* it has not been judged */
  SAND_QUEUED_WAITING,
  SAND_QUEUED_TAKEN,
  SAND_QUEUED_CHANGED,
  SAND_QUEUED_REFUSED,
  SAND_QUEUED_WITHDRAWN,
} SandQueuedState;

extern const SandChoice sand_queued_states[];

struct _SandQueuedRequest
{
  GObject parent_instance;

  SandLink *link; /* that sent it */
  char *key;
  char *id;    /* from those two */
  guint order; /* among that link's */
  SandQueuedState state;
  SandNode *body;             /* while it is held */
  SandCommitment *commitment; /* from when it waits */

  /* For its sender. */
  const SandLanguage *language;
  char *title;
  char *message; /* may be NULL */
};

/* One call that has come with a good token. */
typedef struct
{
  SandServer *server;
  SandLink *link;
  SoupServerMessage *message;
  GHashTable *query; /* may be NULL */
  SandNode *body;    /* NULL for a GET */
} SandCall;

/* Gives the message a reply, or else sets @error. */
typedef gboolean SandCallFunc (const SandCall *call, GError **error);

/* sand-server.c */
void sand_server_note_reached (SandServer *self);

/* sand-link.c and sand-server-links.c */
SandLink *sand_link_new (SandServer *server, const char *id);
gboolean sand_link_is_umpires (SandLink *self);
gboolean sand_link_check_may_act (SandLink *self, GError **error);
SandView *sand_link_get_view (SandLink *self);
void sand_link_set_done (SandLink *self, gboolean done);
void sand_link_count_stream (SandLink *self, int change);
/* Follows its seat, or with NULL, is no seat's. */
void sand_link_set_seat (SandLink *self, const SandSeat *seat);
/* Follows the server's address and the game's phase. */
void sand_link_refresh (SandLink *self);
/* The link with that id, made if need be. */
SandLink *sand_server_ensure_link (SandServer *self, const char *id);
SandLink *sand_server_find_link (SandServer *self, const char *token);
gboolean sand_server_is_unseated (SandServer *self, const char *token);
void sand_server_follow_seats (SandServer *self);
void sand_server_refresh_links (SandServer *self);
const char *sand_server_get_phase (SandServer *self);
char *sand_dup_random_text (void);

/* sand-queued-request.c */
SandQueuedRequest *sand_queued_request_new (SandLink *link, const char *key, const SandLanguage *language);
char *sand_queued_request_dup_id (const char *link, const char *key);
/* The link that it waits for, which may be the umpire's; NULL unless it is waiting. */
SandLink *sand_queued_request_get_awaited (SandQueuedRequest *self);
/* A name for what it waits for, by which a late answer is told from a fresh one. */
char *sand_queued_request_dup_about (SandQueuedRequest *self);
gboolean sand_queued_request_can_withdraw (SandQueuedRequest *self);
void sand_queued_request_announce (SandQueuedRequest *self);
/* Call it whenever its commitment may have gone on. */
void sand_queued_request_note_stage (SandQueuedRequest *self);
void sand_queued_request_end (SandQueuedRequest *self, SandQueuedState state, const char *message);
SandNode *sand_queued_request_describe_for_sender (SandQueuedRequest *self);
SandNode *sand_queued_request_describe_as_ask (SandQueuedRequest *self, SandLink *reader);

/* sand-queue.c */
void sand_queue_start (SandServer *self);
SandQueuedRequest *sand_queue_lookup (SandServer *self, const char *id);
void sand_queue_add (SandServer *self, SandQueuedRequest *request);
/* Takes the step that a "do" asks for, or leaves it waiting, unless its key has been seen. */
gboolean sand_queue_submit (const SandCall *call, const char *key, GError **error);
gboolean sand_queue_perform_for_umpire (SandRequest *request, GError **error);
/* Soon takes the requests that were held, if it may. */
void sand_queue_resume (SandServer *self);

/* sand-server-file.c */
void sand_server_open_file (SandServer *self);
/* Something has changed that the file keeps, and that a page may show. */
void sand_server_note_change (SandServer *self);
gboolean sand_server_write_file_now (SandServer *self, GError **error);
/* Lets the reply go once all that has happened is on the disk, or else puts a refusal in its place. */
void sand_server_reply_once_saved (SandServer *self, SoupServerMessage *message);

/* sand-revoked-tokens.c */
void sand_token_revoke (const char *token);
/* Its links lose the tokens that have been revoked in any game. */
void sand_server_drop_revoked_tokens (SandServer *self);

/* sand-feed.c and sand-feed-parts.c */
SandCallFunc sand_call_events, sand_call_state;
void sand_feeds_push_soon (SandServer *server);
/* Those of one link, or with NULL, all. */
void sand_feeds_close (SandServer *server, SandLink *link);
/* Names the step that Undo would take back; NULL if there is none. */
const char *sand_server_get_undo_id (SandServer *self);

/* sand-map-calls.c */
SandCallFunc sand_call_map;
GHashTable *sand_maps_new (void);

/* sand-calls.c, sand-player-calls.c and sand-umpire-calls.c */
void sand_server_handle (SoupServerMessage *message, const char *path, GHashTable *query, gpointer server);
SandCallFunc sand_call_preview, sand_call_do, sand_call_answer, sand_call_withdraw, sand_call_done;
SandCallFunc sand_call_allow, sand_call_refuse, sand_call_undo, sand_call_mode;
/* Replies with an empty object, once all is saved. Returns TRUE. */
gboolean sand_call_acknowledge (const SandCall *call);
/* Fails while the server is held. */
gboolean sand_server_check_not_held (SandServer *self, GError **error);
/* The request that the body names, if it still waits for what the body says; else NULL. */
SandQueuedRequest *sand_call_find_request (const SandCall *call);
