#pragma once

// What the library has to know of Node, which it asks through the functions that Node exports.
namespace rehearse::script {

bool is_node();
void start_node();

// For a thread that makes an event loop.
void note_node_event_loop();

// Whether this is the main thread or a worker.
bool is_node_program_thread();
bool has_node_workers();

// What keeps the program running.
struct Awaited {
  bool timers = false;
  bool anything_else = false;
};

// Anything at all, unless this is the main thread.
Awaited awaited_by_node();

} // namespace rehearse::script
