#include "common/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "support/error.hpp"

namespace nullwell::cli {
namespace {

std::string failure(std::string_view verb, const std::string& name) {
  return fmt::format("Cannot {} {}: {}.", verb, name, std::strerror(errno));
}

int leaveOpen(std::FILE* /*stream*/) { return 0; }

}  // namespace

File::File(std::string name, std::FILE* stream, int (*close)(std::FILE*), std::string_view verb)
    : name_(std::move(name)), stream_(stream, close) {
  if (!stream_) throw InputError(failure(verb, name_));
}

File File::toRead(const std::string& path) {
  if (path == "-") return {"standard input", stdin, leaveOpen, "read"};
  return {path, std::fopen(path.c_str(), "rb"), std::fclose, "read"};
}

File File::toReplace(const std::string& path) {
  return {path, std::fopen(path.c_str(), "wb"), std::fclose, "write"};
}

File File::toAppend(const std::string& path) {
  return {path, std::fopen(path.c_str(), "ab"), std::fclose, "write"};
}

File File::standardOutput() { return {"standard output", stdout, leaveOpen, "write"}; }

std::string File::read(size_t most) {
  std::string bytes(most, '\0');
  bytes.resize(std::fread(bytes.data(), 1, most, stream_.get()));
  if (std::ferror(stream_.get())) throw InputError(failure("read", name_));
  return bytes;
}

void File::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream_.get()) < bytes.size() ||
      std::fflush(stream_.get())) {
    throw std::runtime_error(failure("write", name_));
  }
}

void requireWritable(const std::string& path) {
  std::error_code unknown;
  if (std::filesystem::is_fifo(path, unknown)) return;  // closing it would end its reader
  const bool existed = std::filesystem::exists(std::filesystem::symlink_status(path, unknown));
  File::toAppend(path);
  if (!existed) std::filesystem::remove(path);
}

}  // namespace nullwell::cli
