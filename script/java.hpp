#pragma once

// Tells the threads of a Java program from those that the JVM keeps for itself.
namespace rehearse::script {

// For a thread that calls from Java code. Returns whether it is the program's.
bool enter_from_java();

// Whether this thread has called from the program's Java code.
bool is_java_program_thread();

void note_java_thread_start();
bool has_other_java_threads();

} // namespace rehearse::script
