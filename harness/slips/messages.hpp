#pragma once

#include "slips/evidence.hpp"

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace rehearse {

// Something that the reference says, whatever the values in it.
struct Message {
  Shape shape;
  // The lines that it stands for.
  std::set<std::string> texts;
  TurnList due;
  // Wherever it is due.
  bool is_prompt = true;

  // Then a program is likely to write out each: "no more than 3", and "no more than 6".
  bool has_few_texts() const { return texts.size() <= 3; }
};

// The reference's messages. Its other lines are pictures, such as the rows of a maze or a table.
class Messages {
public:
  // The evidence must outlive it.
  explicit Messages(const Evidence& evidence);

  const std::map<Shape, Message>& all() const { return messages_; }
  // Each with the turns where it is due.
  const std::map<std::string, TurnList>& pictures() const { return pictures_; }

  // Null for a picture and for {{...}}.
  const Message* expected_as(const std::string& text) const;
  // Null if the program's line is none of them.
  const Message* printed_as(const std::string& text) const;

  // It has no words, or none but those that pictures are drawn with.
  bool is_wordless(const std::string& text) const;

private:
  std::map<Shape, Message> messages_;
  std::map<std::string, TurnList> pictures_;
  std::set<std::string> cells_;
  std::unordered_map<std::string, const Message*> expected_;
  mutable std::unordered_map<std::string, const Message*> printed_;
};

// Each turn once.
TurnList distinct(TurnList turns);

// Both are in order, and so is the result.
void merge_into(TurnList& turns, const TurnList& more);

} // namespace rehearse
