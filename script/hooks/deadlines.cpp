// Waits that end at a given time. They take real time, because another thread could end them.
#include "deadline.hpp"
#include "next.hpp"
#include "settings.hpp"

#include <cerrno>

#include <pthread.h>
#include <semaphore.h>
#include <threads.h>

namespace rehearse::script {
namespace {

// For functions that return their error.
template <typename Function, typename... Arguments>
int wait_until(const Deadline& deadline, Function& function, Arguments... arguments) {
  const int error = function(arguments..., deadline.real());
  if (error == ETIMEDOUT) {
    deadline.reached();
  }
  return error;
}

// For functions that set errno.
template <typename Function, typename... Arguments>
auto call_until(const Deadline& deadline, Function& function, Arguments... arguments) {
  const auto result = function(arguments..., deadline.real());
  if (result < 0 && errno == ETIMEDOUT) {
    deadline.reached();
  }
  return result;
}

// For the functions of C's <threads.h>.
template <typename Function, typename... Arguments>
int wait_in_c_until(const timespec* time, Function& function, Arguments... arguments) {
  const Deadline deadline(CLOCK_REALTIME, time);
  const int result = function(arguments..., deadline.real());
  if (result == thrd_timedout) {
    deadline.reached();
  }
  return result;
}

} // namespace

HOOK(int, pthread_cond_timedwait, pthread_cond_t* condition, pthread_mutex_t* mutex,
     const timespec* time) {
  const Deadline deadline(likely_clock(time), time);
  if (deadline.skip()) {
    deadline.reached();
    return ETIMEDOUT;
  }
  return wait_until(deadline, next_pthread_cond_timedwait, condition, mutex);
}

HOOK(int, pthread_cond_clockwait, pthread_cond_t* condition, pthread_mutex_t* mutex, clockid_t id,
     const timespec* time) {
  return wait_until({id, time}, next_pthread_cond_clockwait, condition, mutex, id);
}

HOOK(int, pthread_mutex_timedlock, pthread_mutex_t* mutex, const timespec* time) {
  return wait_until({CLOCK_REALTIME, time}, next_pthread_mutex_timedlock, mutex);
}

HOOK(int, pthread_mutex_clocklock, pthread_mutex_t* mutex, clockid_t id, const timespec* time) {
  return wait_until({id, time}, next_pthread_mutex_clocklock, mutex, id);
}

HOOK(int, pthread_rwlock_timedrdlock, pthread_rwlock_t* lock, const timespec* time) {
  return wait_until({CLOCK_REALTIME, time}, next_pthread_rwlock_timedrdlock, lock);
}

HOOK(int, pthread_rwlock_timedwrlock, pthread_rwlock_t* lock, const timespec* time) {
  return wait_until({CLOCK_REALTIME, time}, next_pthread_rwlock_timedwrlock, lock);
}

HOOK(int, pthread_rwlock_clockrdlock, pthread_rwlock_t* lock, clockid_t id, const timespec* time) {
  return wait_until({id, time}, next_pthread_rwlock_clockrdlock, lock, id);
}

HOOK(int, pthread_rwlock_clockwrlock, pthread_rwlock_t* lock, clockid_t id, const timespec* time) {
  return wait_until({id, time}, next_pthread_rwlock_clockwrlock, lock, id);
}

HOOK(int, pthread_timedjoin_np, pthread_t thread, void** result, const timespec* time) {
  return wait_until({CLOCK_REALTIME, time}, next_pthread_timedjoin_np, thread, result);
}

HOOK(int, pthread_clockjoin_np, pthread_t thread, void** result, clockid_t id,
     const timespec* time) {
  return wait_until({id, time}, next_pthread_clockjoin_np, thread, result, id);
}

HOOK(int, sem_timedwait, sem_t* semaphore, const timespec* time) {
  // The JVM makes these deadlines itself, from the real calendar.
  if (settings.runtime == Runtime::java) {
    return next_sem_timedwait(semaphore, time);
  }
  return call_until({CLOCK_REALTIME, time}, next_sem_timedwait, semaphore);
}

HOOK(int, sem_clockwait, sem_t* semaphore, clockid_t id, const timespec* time) {
  return call_until({id, time}, next_sem_clockwait, semaphore, id);
}

HOOK(int, mq_timedsend, int queue, const char* message, size_t size, unsigned priority,
     const timespec* time) {
  return call_until({CLOCK_REALTIME, time}, next_mq_timedsend, queue, message, size, priority);
}

HOOK(ssize_t, mq_timedreceive, int queue, char* message, size_t size, unsigned* priority,
     const timespec* time) {
  return call_until({CLOCK_REALTIME, time}, next_mq_timedreceive, queue, message, size, priority);
}

HOOK(int, cnd_timedwait, cnd_t* condition, mtx_t* mutex, const timespec* time) {
  return wait_in_c_until(time, next_cnd_timedwait, condition, mutex);
}

HOOK(int, mtx_timedlock, mtx_t* mutex, const timespec* time) {
  return wait_in_c_until(time, next_mtx_timedlock, mutex);
}

} // namespace rehearse::script
