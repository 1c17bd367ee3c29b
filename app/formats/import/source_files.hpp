#pragma once

#include "formats/disk/files.hpp"
#include "model/base/source_reference.hpp"

namespace hitmask::app {

/// Finds and reads the files of one source, and notes each one. Its functions throw `ReadError`.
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

    /// All that was read or listed, and a file that was missing.
    QStringList touched() const;
    const Replacements& replacements() const { return m_replacements; }

private:
    /// Each gives the path of a file that exists, or nothing.
    QString inAnyCase(const QString& path);
    QString search(const QString& folder, const QString& reference);

    Replacements m_replacements;
    QStringList m_touched;
    /// For each folder that was searched, its entries by their folded names.
    std::map<QString, std::map<QString, QString>> m_listings;
};

} // namespace hitmask::app
