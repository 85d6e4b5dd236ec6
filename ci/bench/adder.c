// The program that the benchmark talks to. It keeps a running total until it is given 0.
#include <stdio.h>

int main(void) {
  long total = 0;
  long number = 0;
  while (printf("> "), scanf("%ld", &number) == 1 && number != 0) {
    total += number;
    printf("total %ld\n", total);
  }
  puts("bye");
  return 0;
}
