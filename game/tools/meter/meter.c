#include "game/tools/meter/meter.h"

#include "engine/core/asset.h"
#include "game/game.h"

enum {
    /* Of a frame on an MSX but not here: keys that are down, and the way into and out of the wait.
     */
    UNSEEN_CYCLES = 600,
    CALL_LIMIT = 64,
    PAYMENT_LIMIT = 512 /* in a frame */
};

typedef enum {
    PAY_IF_THERE,
    PAY_URGENTLY,
    PAY_EACH_IF_THERE,
    PAY_ANYWAY, /* these three are never refused */
    PAY_EACH,
    PAY_CYCLES,
    PAY_WAYS
} pay_way;

static const char *const pay_functions[PAY_WAYS] = {
    "budget_pay_or_refuse", "budget_pay_or_hold_guns", "budget_pay_each_or_refuse",
    "budget_pay",           "budget_pay_each",         "budget_pay_cycles"};

typedef struct {
    payment paid;
    int cycles;
} booking;

typedef struct {
    uint16_t sp;      /* where its return address lies */
    booking *running; /* its own last payment, or else its caller's */
} call;

typedef struct {
    msx_machine *msx;
    uint16_t pay_addresses[PAY_WAYS];
    uint16_t prices_address;
    uint16_t left_address;

    call calls[CALL_LIMIT];
    int depth;
    booking bookings[PAYMENT_LIMIT]; /* the first is PRICE_FRAME's */
    int booking_count;
    uint64_t booked_until;
    bool overdrawn;
    bool in_frame;
} meter;

/* Books the cycles up to a moment to the payment that is running. */
static void book_until(meter *run, uint64_t moment) {
    run->calls[run->depth].running->cycles += (int)(moment - run->booked_until);
    run->booked_until = moment;
}

static booking *open_booking(meter *run, uint16_t price) {
    g_assert(run->booking_count < PAYMENT_LIMIT);
    booking *opened = &run->bookings[run->booking_count++];
    *opened = (booking){.paid.opener = price};
    opened->paid.counts[price] = 1;
    return opened;
}

/* A payment's own cycles are part of its price, from the instruction that calls it. */
static void pay(meter *run, pay_way way) {
    const z80_machine *z80 = run->msx->z80;
    z80_registers registers = z80_get_registers(z80);
    call *payer = &run->calls[run->depth];
    uint16_t left = z80_peek16(z80, run->left_address);
    if (way == PAY_CYCLES) {
        payer->running->cycles -= registers.hl;
        run->overdrawn |= registers.hl > left;
        return;
    }
    bool for_each = way == PAY_EACH || way == PAY_EACH_IF_THERE;
    uint16_t address = for_each ? registers.de : registers.hl;
    uint16_t price = (uint16_t)((address - run->prices_address) / (int)sizeof(budget_price));
    g_assert(price < PRICE_TOTAL);
    int count = for_each ? registers.a : 1;
    bool is_there = count * (uint16_t)-z80_peek16(z80, address) <= left;
    if (!is_there && way < PAY_ANYWAY) {
        return;
    }
    run->overdrawn |= !is_there;
    book_until(run, z80_cycles(z80));
    if (price_is_added(price)) {
        payer->running->paid.counts[price] += (uint16_t)count;
    } else {
        payer->running->cycles -= Z80_CALL_CYCLES;
        payer->running = open_booking(run, price);
        payer->running->cycles = Z80_CALL_CYCLES;
    }
}

static void on_call(void *user) {
    meter *run = user;
    uint16_t pc = z80_pc(run->msx->z80);
    for (pay_way way = 0; way < PAY_WAYS; way++) {
        if (pc == run->pay_addresses[way]) {
            if (run->in_frame) {
                pay(run, way);
            }
            return;
        }
    }
    g_assert(run->depth + 1 < CALL_LIMIT);
    run->calls[run->depth + 1] = (call){z80_sp(run->msx->z80), run->calls[run->depth].running};
    run->depth++;
}

static void on_return(void *user) {
    meter *run = user;
    if (run->in_frame) {
        book_until(run, z80_cycles(run->msx->z80));
    }
    while (run->depth && run->calls[run->depth].sp < z80_sp(run->msx->z80)) {
        run->depth--;
    }
}

static void on_wake(void *user) {
    meter *run = user;
    run->booking_count = 0;
    open_booking(run, PRICE_FRAME)->cycles = UNSEEN_CYCLES;
    for (int depth = 0; depth <= run->depth; depth++) {
        run->calls[depth].running = run->bookings;
    }
    run->booked_until = z80_cycles(run->msx->z80);
    run->overdrawn = false;
    run->in_frame = true;
}

typedef struct {
    meter run;
    const char *name;
    uint32_t tick;
    ledger *book;
    meter_result *result;
} session;

/* Scenes such as the title keep no budget, and pay for nothing but their input. */
static bool keeps_budget(const meter *run) {
    return run->bookings[run->booking_count - 1].paid.opener > PRICE_DEMO;
}

static void on_wait(void *user) {
    session *play = user;
    meter *run = &play->run;
    if (!run->in_frame) {
        return;
    }
    book_until(run, z80_cycles(run->msx->z80));
    run->in_frame = false;
    if (!keeps_budget(run) || !vdp_is_showing(&run->msx->vdp)) {
        return;
    }
    for (const booking *one = run->bookings; one < run->bookings + run->booking_count; one++) {
        ledger_add(play->book, &one->paid, one->cycles, play->name, play->tick);
    }
    if (run->overdrawn && !play->result->overdrafts++) {
        play->result->first_overdraft_tick = play->tick;
    }
}

static void attach(session *play, msx_machine *msx) {
    meter *run = &play->run;
    run->msx = msx;
    for (pay_way way = 0; way < PAY_WAYS; way++) {
        run->pay_addresses[way] = z80_symbol(msx->z80, pay_functions[way]);
        msx_watch(msx, pay_functions[way]);
    }
    run->prices_address = z80_symbol(msx->z80, "budget_prices");
    run->left_address = z80_symbol(msx->z80, "budget") + offsetof(budget_state, left);
    msx->observer = (msx_observer){on_wake, on_wait, on_call, on_return, play};
}

static void note_frame(meter_result *result, const msx_frame *frame, uint32_t tick) {
    if (frame->dropped && !result->dropped_frames) {
        result->first_dropped_tick = tick;
    }
    result->dropped_frames += frame->dropped;
    if (!frame->loading && frame->cycles > result->worst_cycles) {
        result->worst_cycles = frame->cycles;
        result->worst_tick = tick;
    }
}

bool meter_play(const meter_options *options, const replay *flight, ledger *book,
                meter_result *result, GError **error) {
    g_autoptr(msx_machine) msx = msx_open(options->rom, error);
    if (!msx) {
        return false;
    }
    *result = (meter_result){0};
    g_autofree session *play = g_new0(session, 1);
    play->name = options->name;
    play->book = book;
    play->result = result;
    attach(play, msx);
    if (options->assets) {
        msx_replace_banks(msx, ASSET_FIRST_BANK, options->assets);
    }
    z80_write(msx->z80, z80_symbol(msx->z80, "game_setup"), flight->setup,
              sizeof(game_setup_state));
    if (!msx_boot(msx, error)) {
        return false;
    }
    for (; play->tick < flight->ticks; play->tick++) {
        msx_frame frame;
        if (!msx_tick(msx, replay_buttons(flight, play->tick), &frame, error) ||
            (options->watcher && !options->watcher(options->user, msx, play->tick, error))) {
            g_prefix_error(error, "%s: tick %u: ", options->name, play->tick);
            return false;
        }
        note_frame(result, &frame, play->tick);
    }
    return true;
}
