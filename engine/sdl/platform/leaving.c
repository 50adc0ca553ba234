#include "engine/sdl/platform/leaving.h"

#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define RESCUE_SECONDS 20

static const int requests[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                               SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};
static const int crashes[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};

/* Without these the write fails, and says why. */
static const int failed_writes[] = {SIGPIPE, SIGXFSZ};

static volatile sig_atomic_t is_asked;
static pthread_t main_thread;
static void (*pending_rescue)(void *context);
static void *rescue_context;

static void ask(G_GNUC_UNUSED int number) {
    is_asked = true;
}

/* Unlike SIG_IGN, this is not handed down to other programs. */
static void disregard(G_GNUC_UNUSED int number) {
}

static void run_rescue(void) {
    void (*rescue)(void *) = pending_rescue;
    pending_rescue = NULL;
    if (rescue) {
        rescue(rescue_context);
    }
}

/* A rescue is not safe in a handler, but there is nothing left to lose: files are replaced whole or
 * not at all, and the alarm ends a rescue that hangs on a lock. */
static void crash(int number) {
    if (!pthread_equal(pthread_self(), main_thread)) {
        pthread_kill(main_thread, number);
        sleep(RESCUE_SECONDS);
    } else {
        signal(SIGALRM, SIG_DFL);
        alarm(RESCUE_SECONDS);
        run_rescue();
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_all(const int *numbers, size_t count, void (*handler)(int)) {
    for (size_t i = 0; i < count; i++) {
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
            sigaction(numbers[i],
                      &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
        }
    }
}

void leaving_catch_signals(void) {
    main_thread = pthread_self();
    catch_all(requests, G_N_ELEMENTS(requests), ask);
    catch_all(crashes, G_N_ELEMENTS(crashes), crash);
    catch_all(failed_writes, G_N_ELEMENTS(failed_writes), disregard);
}

bool leaving_is_asked(void) {
    return is_asked;
}

void leaving_set_rescue(void (*rescue)(void *context), void *context) {
    static bool is_registered;
    is_registered = is_registered || atexit(run_rescue) == 0;
    rescue_context = context;
    pending_rescue = rescue;
}
