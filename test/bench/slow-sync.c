// Preloaded into a server, this delays each sync by SYNC_DELAY_MS. It adds a letter to the file SYNC_LOG for each one:
// "m" on the main thread, and "o" on any other.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int delayed(long call, int file) {
  usleep(atoi(getenv("SYNC_DELAY_MS")) * 1000);
  int log = open(getenv("SYNC_LOG"), O_WRONLY | O_APPEND | O_CREAT, 0600);
  if (write(log, syscall(SYS_gettid) == getpid() ? "m" : "o", 1) != 1) abort();
  close(log);
  return syscall(call, file);
}

int fsync(int file) { return delayed(SYS_fsync, file); }

int fdatasync(int file) { return delayed(SYS_fdatasync, file); }
