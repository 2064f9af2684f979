-- Uses the open file as a person would, prints what it saw as JSON, and saves it.
local seen = {}

local function await(what, condition)
  local thread = coroutine.running()
  for _ = 1, 3000 do
    if condition() then return end
    vim.defer_fn(function() coroutine.resume(thread) end, 20)
    coroutine.yield()
  end
  error('Gave up waiting for ' .. what)
end

local function drive()
  await('a diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
  local found = vim.diagnostic.get(0)[1]
  seen.message = found.message
  seen.underlined = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]

  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
  await('the fix', function() return #vim.diagnostic.get(0) == 0 end)

  vim.api.nvim_input('Gore<C-x><C-o>')
  await('a completion', function() return vim.api.nvim_get_current_line():find('region') end)
  vim.api.nvim_input('"eu"<Esc>')
  await('normal mode', function() return vim.fn.mode() == 'n' end)
  vim.cmd('silent write')
end

coroutine.wrap(function()
  local succeeded, failure = pcall(drive)
  io.stdout:write(vim.json.encode(succeeded and seen or { failure = failure }))
  vim.cmd('qall!')
end)()
