// Link this with a sample in C to give it slips of wording, for the tests.
//
// SAMPLE_EDITS holds pairs of lines: an extended regular expression for a whole line of output, and
// what to print in its place. There, \1 to \9 are its groups, \0 is the line and \n is a newline.
// If nothing is given, the line is left out.
#define _GNU_SOURCE
#include <regex.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { most_edits = 32, most_groups = 10, longest_line = 4096 };

static struct {
  regex_t pattern;
  const char* replacement;
} edits[most_edits];
static int edit_count;
static FILE* real_output;
static char line[longest_line];
static size_t line_size;

static void print_replacement(const char* text, const regmatch_t* groups) {
  for (; *text != '\0'; ++text) {
    if (*text != '\\') {
      fputc(*text, real_output);
    } else if (*++text == 'n') {
      fputc('\n', real_output);
    } else {
      const regmatch_t group = groups[*text - '0'];
      fwrite(line + group.rm_so, 1, (size_t)(group.rm_eo - group.rm_so), real_output);
    }
  }
}

static void finish_line(const char* ending) {
  line[line_size] = '\0';
  line_size = 0;
  for (int index = 0; index < edit_count; ++index) {
    regmatch_t groups[most_groups];
    if (regexec(&edits[index].pattern, line, most_groups, groups, 0) == 0) {
      print_replacement(edits[index].replacement, groups);
      fputs(*edits[index].replacement != '\0' ? ending : "", real_output);
      return;
    }
  }
  fprintf(real_output, "%s%s", line, ending);
}

static ssize_t take_output(void* cookie, const char* bytes, size_t size) {
  (void)cookie;
  for (size_t index = 0; index < size; ++index) {
    if (bytes[index] == '\n') {
      finish_line("\n");
    } else if (line_size + 1 < longest_line) {
      line[line_size++] = bytes[index];
    }
  }
  return (ssize_t)size;
}

static void show_prompt(void) {
  if (line_size > 0) {
    finish_line("");
  }
  fflush(real_output);
}

static ssize_t give_input(void* cookie, char* bytes, size_t size) {
  (void)cookie;
  show_prompt();
  return read(STDIN_FILENO, bytes, size);
}

__attribute__((constructor)) static void start_rewording(void) {
  const char* const given = getenv("SAMPLE_EDITS");
  if (given == NULL) {
    return;
  }
  for (char* rest = strdup(given); rest != NULL && *rest != '\0'; ++edit_count) {
    const char* const pattern = strsep(&rest, "\n");
    if (edit_count == most_edits || rest == NULL ||
        regcomp(&edits[edit_count].pattern, pattern, REG_EXTENDED) != 0) {
      abort();
    }
    edits[edit_count].replacement = strsep(&rest, "\n");
  }
  real_output = stdout;
  stdout = fopencookie(NULL, "w", (cookie_io_functions_t){.write = take_output});
  stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = give_input});
  setvbuf(stdout, NULL, _IONBF, 0);
  atexit(show_prompt);
}
