#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace nullwell::cli {

// A file or a standard stream. Every failure throws a message with its name and the system's reason.
class File {
 public:
  static File toRead(const std::string& path);  // "-" is standard input
  static File toReplace(const std::string& path);
  static File toAppend(const std::string& path);
  static File standardOutput();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int descriptor() const { return fileno(stream_.get()); }

  // Shorter than `most` only at the end of the file.
  std::string read(size_t most);
  // Hands the bytes to the system at once, so that a killed process has not kept them back.
  void write(std::string_view bytes);

 private:
  File(std::string name, std::FILE* stream, int (*close)(std::FILE*), std::string_view verb);

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_;
};

// Throws InputError unless the path can be written, and leaves it as it was.
void requireWritable(const std::string& path);

}  // namespace nullwell::cli
