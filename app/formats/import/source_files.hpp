#pragma once

#include "formats/disk/file_stamp.hpp"
#include "formats/disk/files.hpp"
#include "model/base/source_reference.hpp"

namespace hitmask::app {

/// Finds and reads the files of one source, and notes each one. Its functions throw `Refusal`.
class SourceFiles {
public:
    explicit SourceFiles(Replacements replacements = {}) : m_replacements(std::move(replacements)) {}

    FileData read(const QString& path);
    /// Reads the file that `referrer` names as `reference`. It tries the user's replacement, the reference as
    /// written and in any letter case, ever shorter ends of it beside the referrer, the folders of other
    /// replacements, and at last the `fallbacks`, which are names beside the referrer.
    FileData readReferenced(const QString& referrer, const QString& reference,
                            const QStringList& fallbacks = {});
    /// The names of the files in a folder, without hidden ones.
    QStringList list(const QString& folder);

    /// Notes a file that `referrer` names and that masks do not need, so that no output replaces it.
    void mention(const QString& referrer, const QString& reference);

    /// All that was read or listed, and a file that was missing, as each was just before.
    const std::map<QString, FileStamp>& stamps() const { return m_stamps; }
    const QStringList& mentioned() const { return m_mentioned; }
    const Replacements& replacements() const { return m_replacements; }

private:
    void touch(const QString& path) { m_stamps.try_emplace(path, path); }
    /// Each gives the path of a file that exists, or nothing.
    QString inAnyCase(const QString& path);
    QString search(const QString& folder, const QString& reference);

    Replacements m_replacements;
    std::map<QString, FileStamp> m_stamps;
    QStringList m_mentioned;
    /// For each folder that was searched, its entries by their folded names.
    std::map<QString, std::map<QString, QString>> m_listings;
};

} // namespace hitmask::app
