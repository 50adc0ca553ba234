#include "engine/tools/assets/palette.h"

#include "engine/chips/vdp.h"
#include "engine/core/video.h"

#include <glib.h>

enum {
    TOLERANCE = 24 /* as a distance in RGB */
};

/* Converted from the data sheet's voltages, with and without clipping the saturation. */
static const palette_entry muted[VDP_COLOUR_COUNT] = {
    {0, 0, 0},      {0, 0, 0},       {62, 184, 73},   {116, 208, 125},
    {89, 85, 224},  {128, 118, 241}, {185, 94, 81},   {101, 219, 239},
    {219, 101, 89}, {255, 137, 125}, {204, 195, 94},  {222, 208, 135},
    {58, 162, 65},  {183, 102, 181}, {204, 204, 204}, {255, 255, 255}};
static const palette_entry vivid[VDP_COLOUR_COUNT] = {
    {0, 0, 0},     {0, 0, 0},       {33, 200, 66},   {94, 220, 120},
    {84, 85, 237}, {125, 118, 252}, {212, 82, 77},   {66, 235, 245},
    {252, 85, 84}, {255, 121, 120}, {212, 193, 84},  {230, 206, 128},
    {33, 176, 59}, {201, 91, 186},  {204, 204, 204}, {255, 255, 255}};

/* The three bits a channel with which an MSX2 starts. */
static const palette_entry msx2[VDP_COLOUR_COUNT] = {
    {0, 0, 0},     {0, 0, 0},       {36, 219, 36},   {109, 255, 109},
    {36, 36, 255}, {73, 109, 255},  {182, 36, 36},   {73, 219, 255},
    {255, 36, 36}, {255, 109, 109}, {219, 219, 36},  {219, 219, 146},
    {36, 146, 36}, {219, 73, 182},  {182, 182, 182}, {255, 255, 255}};

static const palette_entry *const palettes[] = {vdp_palette, muted, vivid, msx2};

static int squared_distance(const palette_entry entry, uint32_t rgb) {
    int sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        int difference = entry[channel] - (uint8_t)(rgb >> (16 - 8 * channel));
        sum += difference * difference;
    }
    return sum;
}

static uint8_t nearest(const palette_entry *palette, uint32_t rgb, int *distance) {
    uint8_t best = COLOUR_BLACK;
    *distance = G_MAXINT;
    for (int colour = COLOUR_BLACK; colour < VDP_COLOUR_COUNT && *distance > 0; colour++) {
        int candidate = squared_distance(palette[colour], rgb);
        if (candidate < *distance) {
            *distance = candidate;
            best = (uint8_t)colour;
        }
    }
    return best;
}

void palette_note(palette_survey *survey, uint32_t rgb) {
    for (int i = 0; i < survey->count; i++) {
        if (survey->colours[i] == rgb) {
            return;
        }
    }
    if (survey->count < PALETTE_SURVEY_LIMIT) {
        survey->colours[survey->count++] = rgb;
    }
}

/* A stray colour counts the same against every palette, so that it is the one reported. */
static int misfit(const palette_entry *palette, const palette_survey *survey) {
    int sum = 0;
    for (int i = 0; i < survey->count; i++) {
        int distance = 0;
        nearest(palette, survey->colours[i], &distance);
        sum += MIN(distance, 2 * TOLERANCE * TOLERANCE);
    }
    return sum;
}

const palette_entry *palette_choose(const palette_survey *survey) {
    const palette_entry *best = palettes[0];
    for (size_t i = 1; i < G_N_ELEMENTS(palettes); i++) {
        if (misfit(palettes[i], survey) < misfit(best, survey)) {
            best = palettes[i];
        }
    }
    return best;
}

uint8_t palette_match(const palette_entry *palette, uint32_t rgb) {
    int distance = 0;
    uint8_t colour = nearest(palette, rgb, &distance);
    return distance <= TOLERANCE * TOLERANCE ? colour : COLOUR_CLEAR;
}

const char *palette_colour_name(uint8_t colour) {
    static const char *const names[VDP_COLOUR_COUNT] = {
        "transparent", "black",   "green", "light green", "dark blue",   "blue",
        "dark red",    "cyan",    "red",   "light red",   "dark yellow", "yellow",
        "dark green",  "magenta", "grey",  "white"};
    return names[colour];
}

const char *const *palette_colour_words(void) {
    static const char *const words[VDP_COLOUR_COUNT] = {
        "black",    "green",      "light-green", "dark-blue", "blue",
        "dark-red", "cyan",       "red",         "light-red", "dark-yellow",
        "yellow",   "dark-green", "magenta",     "grey",      "white"};
    return words;
}
