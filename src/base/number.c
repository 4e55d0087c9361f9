#include "base/number.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* strtod and printf follow the locale's decimal mark, so strtod is given no mark, and printf's is
 * replaced. */

enum {
    EXACT_POWERS = 23,  /* 1e22 is the last power of ten that a double holds exactly */
    EXACT_DIGITS = 15,  /* and any whole number of this many digits */
    KEPT_DIGITS = 40,   /* far more than tell two doubles apart */
    HUGE_POWER = 100000 /* beyond any double, and far from overflowing an int */
};

static const double TEN_TO_THE[EXACT_POWERS] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* A whole number, as its digits, times a power of ten. */
typedef struct decimal {
    char digits[KEPT_DIGITS];
    int count;
    long power;
} decimal;

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static const char *read_digits(const char *at, decimal *number, bool fraction)
{
    for (; is_digit(*at); at++) {
        if (number->count == KEPT_DIGITS)
            number->power++;
        else if (number->count > 0 || *at != '0')
            number->digits[number->count++] = *at;
        number->power -= fraction;
    }
    return at;
}

/* An "e" with no digits after it is left alone: it may begin a unit, as in "2em". */
static const char *read_exponent(const char *at, decimal *number)
{
    if (*at != 'e' && *at != 'E')
        return at;
    const char *digit = at + 1 + (at[1] == '-' || at[1] == '+');
    if (!is_digit(*digit))
        return at;
    long exponent = 0;
    for (; is_digit(*digit); digit++)
        if (exponent < HUGE_POWER)
            exponent = exponent * 10 + (*digit - '0');
    number->power += at[1] == '-' ? -exponent : exponent;
    return digit;
}

static double decimal_value(const decimal *number)
{
    if (number->count <= EXACT_DIGITS && labs(number->power) < EXACT_POWERS) {
        /* Both operands are exact, so the one rounding is the right one. */
        int64_t whole = 0;
        for (int i = 0; i < number->count; i++)
            whole = whole * 10 + (number->digits[i] - '0');
        return number->power < 0 ? (double)whole / TEN_TO_THE[-number->power]
                                 : (double)whole * TEN_TO_THE[number->power];
    }
    char plain[KEPT_DIGITS + NUMBER_TEXT_SIZE];
    snprintf(plain, sizeof plain, "0%.*se%ld", number->count, number->digits, number->power);
    return strtod(plain, NULL);
}

size_t number_read(const char *text, double *value)
{
    const char *at = text + (*text == '-' || *text == '+');
    if (!is_digit(at[0]) && !(at[0] == '.' && is_digit(at[1])))
        return 0;
    decimal number = {.count = 0};
    at = read_digits(at, &number, false);
    if (*at == '.')
        at = read_digits(at + 1, &number, true);
    at = read_exponent(at, &number);
    double size = decimal_value(&number);
    if (!isfinite(size))
        return 0;
    *value = *text == '-' ? -size : size;
    return (size_t)(at - text);
}

/* Seventeen digits and an exponent, which is exact; or printf's word for what is not finite. */
static size_t write_huge(char text[NUMBER_TEXT_SIZE], double value)
{
    char local[2 * NUMBER_TEXT_SIZE];
    snprintf(local, sizeof local, "%.16e", value);
    const char *exponent = strchr(local, 'e');
    if (!exponent)
        return (size_t)snprintf(text, NUMBER_TEXT_SIZE, "%.4s", local);
    const char *fraction = exponent - 16;
    int kept = 16;
    while (kept > 0 && fraction[kept - 1] == '0')
        kept--;
    return (size_t)snprintf(text, NUMBER_TEXT_SIZE, "%.*s%s%.*s%.5s", value < 0 ? 2 : 1, local,
                            kept ? "." : "", kept, fraction, exponent);
}

size_t number_write(char text[NUMBER_TEXT_SIZE], double value, int decimals)
{
    const double most_units = 9e18; /* about the most that an int64_t holds */
    double size = fabs(value);
    if (!(size < most_units))
        return write_huge(text, value);
    decimals = decimals < 0 ? 0 : decimals < EXACT_POWERS ? decimals : EXACT_POWERS - 1;
    while (decimals > 0 && size * TEN_TO_THE[decimals] >= most_units)
        decimals--;
    double scaled = size * TEN_TO_THE[decimals];
    uint64_t units = (uint64_t)(int64_t)scaled;
    units += scaled - (double)units >= 0.5;
    bool negative = value < 0 && units > 0;
    for (; decimals > 0 && units % 10 == 0; decimals--)
        units /= 10;

    char digits[NUMBER_TEXT_SIZE];
    char *end = digits + sizeof digits, *first = end;
    for (int place = 0; units > 0 || place <= decimals; place++, units /= 10) {
        if (place == decimals && decimals > 0)
            *--first = '.';
        *--first = (char)('0' + units % 10);
    }
    if (negative)
        *--first = '-';
    size_t length = (size_t)(end - first);
    memcpy(text, first, length);
    text[length] = '\0';
    return length;
}
