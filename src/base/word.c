#include "base/word.h"

enum { LONGEST = 63 }; /* letters that are compared */

char word_lower(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return (char)(letter - 'A' + 'a');
    return letter;
}

bool word_equal(const char *a, const char *b)
{
    while (*a && word_lower(*a) == word_lower(*b)) {
        a++;
        b++;
    }
    return word_lower(*a) == word_lower(*b);
}

static int fewer(int a, int b) { return a < b ? a : b; }

static int counted_length(const char *word)
{
    int length = 0;
    while (length < LONGEST && word[length])
        length++;
    return length;
}

int word_distance(const char *a, const char *b)
{
    int a_length = counted_length(a), b_length = counted_length(b);
    int edits[LONGEST + 1][LONGEST + 1] = {{0}}; /* between the first i of a and first j of b */
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int changed = word_lower(a[i - 1]) != word_lower(b[j - 1]);
            int best =
                fewer(edits[i - 1][j - 1] + changed, 1 + fewer(edits[i - 1][j], edits[i][j - 1]));
            bool swapped = i > 1 && j > 1 && word_lower(a[i - 1]) == word_lower(b[j - 2]) &&
                           word_lower(a[i - 2]) == word_lower(b[j - 1]);
            edits[i][j] = swapped ? fewer(best, edits[i - 2][j - 2] + 1) : best;
        }
    }
    return edits[a_length][b_length];
}
