/* Calls back on every refresh of the monitor, with the ticks that are due. The pacer, in C, needs
 * the monitor's rate, which a page can only learn by watching. */
import type { Program } from "./program";

const USUAL_RATE = 60;
const GAPS_WATCHED = 40;

/** In seconds. A longer gap means that the page was hidden, and that time is not made up. */
const LONGEST_GAP = 0.25;

/** The middle half, since a browser rounds its clock and now and then misses a refresh. */
function rateOf(gaps: number[]): number {
    const middle = gaps.sort((a, b) => a - b).slice(gaps.length / 4, -gaps.length / 4);
    return Math.round(middle.length / middle.reduce((sum, gap) => sum + gap));
}

export function runClock(program: Program, onRefresh: (ticks: number) => void): void {
    let rate = USUAL_RATE;
    let gaps: number[] = [];
    let last = -Infinity;

    function refresh(milliseconds: number): void {
        const now = milliseconds / 1000;
        const gap = now - last;
        last = now;
        if (gap > LONGEST_GAP) {
            program.c.web_start_pacing(rate, now);
        } else if (gap > 0 && gaps.push(gap) === GAPS_WATCHED) {
            const seen = rateOf(gaps);
            gaps = [];
            if (Math.abs(seen - rate) > 1) {
                rate = seen;
                program.c.web_start_pacing(rate, now);
            }
        }
        onRefresh(program.c.web_ticks_due(now));
        requestAnimationFrame(refresh);
    }
    requestAnimationFrame(refresh);
}
